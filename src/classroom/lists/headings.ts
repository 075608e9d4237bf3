// The words that head a class list. They are never complete, so the teacher can undo any guess.

import { normalizeName } from "../../lib/text";

const KINDS = {
  first: /^(first ?name|first|given name|forename|vorname|pr[ée]nom|nombres?|nome|имя|名)$/,
  last: /^(last ?name|last|surname|family name|nachname|nom|nom de famille|apellidos?|cognome|sobrenome|фамилия|姓)$/,
  full: /^((full|students?'?s?|pupils?'?s?|display) )?names?$|^(students?|pupils?|alumn[oa]s?|estudiante|élèves?|schüler|фио|姓名|氏名|名前|الاسم|नाम|aluno|aluna|nome completo|ученик)$/,
} as const;

export type NameKind = keyof typeof KINDS;

/** Such as "Class 7B". */
const TITLE =
  /^(class|form|group|year|grade|klasse|classe|clase)( list| register|:?( \S*\d\S*)+)?:?$/;
/** What school systems put among the pupils. */
const NOT_A_PUPIL = /^(points( possible)?|date|total|(class )?average|student, test)$/;

export function nameKindOf(heading: string): NameKind | undefined {
  const kinds = Object.keys(KINDS) as NameKind[];
  return kinds.find((kind) => KINDS[kind].test(plainHeading(heading)));
}

/** Whether a supposed name is a title, a heading such as "Last, First", or a row of totals. */
export function isNoPupil(name: string): boolean {
  const plain = plainHeading(name);
  return TITLE.test(plain) || NOT_A_PUPIL.test(plain) || plain.split(", ").every(nameKindOf);
}

function plainHeading(text: string): string {
  return normalizeName(text).replaceAll("_", " ").replace(/:$/, "");
}
