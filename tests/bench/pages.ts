/** The pages that are timed, one of each kind. */
export const KINDS = {
  home: '/',
  rule: '/qcarz/rules/table-two/',
  chapter: '/qcarz/combat/',
  'to-hit': '/qcarz/tools/to-hit/?weapon=cg5&yards=70&target-mph=0&target-cf=200',
  garage: '/qcarz/tools/garage/',
};
