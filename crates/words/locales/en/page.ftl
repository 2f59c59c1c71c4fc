app-name = Quadradomino
close = Close
