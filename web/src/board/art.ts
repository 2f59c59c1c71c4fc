import art from '../../../crates/print/art/tile.svg?raw';

// The shapes go into the document once, and every tile refers to them.
const shapes = new DOMParser().parseFromString(art, 'image/svg+xml').documentElement;
shapes.setAttribute('class', 'unseen');
shapes.setAttribute('aria-hidden', 'true');
document.body.prepend(shapes);
