export default import.meta.glob<string>(['../../../crates/words/locales/en/*.ftl', '!**/print*.ftl', '!**/cli*.ftl', '!**/lab.ftl', '!**/statement.ftl', '!**/vocabulary.ftl', '!**/later-*.ftl'], {
  query: '?raw',
  import: 'default',
  eager: true,
});
