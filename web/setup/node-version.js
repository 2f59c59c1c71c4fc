// @ts-check

/**
 * Whether a version such as `22.12.0` is in a range such as `^20.19 || >=22.12`.
 * This runs before any library is installed, so it knows only those two forms.
 * @param {string} version
 * @param {string} range
 * @returns {boolean}
 */
export function isInRange(version, range) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return range.split('||').some((part) => {
    const form = /^(\^|>=)(\d+)\.(\d+)$/.exec(part.trim());
    if (!form) throw new Error(`"${part.trim()}" in package.json's engines is neither ^X.Y nor >=X.Y`);
    return major === Number(form[2]) ? minor >= Number(form[3]) : form[1] === '>=' && major > Number(form[2]);
  });
}
