package sfc

// A choice is a feature and the ways to write it. A variant that starts with
// "ts " needs TypeScript.
type choice struct {
	feature  string
	variants []string
}

func of(feature string, variants ...string) choice { return choice{feature, variants} }

var topLevel = [][]choice{
	plainAlone, plainBeside, propsMacros, emitsMacros, modelMacros, namedModels, slotsMacros, exposeMacros, optionsMacros,
	imports, extras, declarations, awaits, propUses, mistakes, propMistakes, markup, styles,
}

const (
	vueImports  = "import { ref, reactive, computed as derive, shallowRef, toRef, watch, useTemplateRef } from 'vue'"
	typeImports = `import type { Base, Size, Events } from './types'
import { type Listed, Tone } from '@/types'
import type { KitProps } from 'kit'
import type { OtherProps } from './Other.vue'`
	localTypes = `interface Local { title?: string; size: number; open?: boolean; 'data-x'?: Function }
interface Extended extends Local, Base { more(): void }
type Pair<A, B = boolean> = { first: A; second?: B }
type Keys = 'title' | 'size'`
)

var plainAlone = []choice{
	of("Options API",
		"export default { props: ['title', 'size'], data() { return { «new»: 1, 'a-b': 2 } }, methods: { «new»() {} } }",
		"import «New» from './A.vue'\nexport default { inject: { «new»: {} }, computed: { ...more, «new»: () => 1 }, props: { open: Boolean } }",
		"export default { async setup() { const x = 1; return { «new»: x, [x]: 1 } }, inject: ['title'], data: () => ({ size: 1 }) }"),
	of("default export",
		"export default defineComponent({ props: ['title'] })", "export default class Shape {}", "export default class {}",
		"const a = {}\nexport { a as default, a as b }", "export { default } from './other'", "export { b, a as default } from './other'",
		"export const a = 1", "export default function () {}", "ts @Component({}) export default class Shape extends Vue {}",
		"ts export default @Component class Shape {}", "ts export default { props: ['size'] } as Component"),
}

var plainBeside = []choice{
	of("script beside setup",
		"export default { name: 'Named', inheritAttrs: false }", "export default defineComponent({ render() {} })",
		"export default { props: ['title'], data() { return { «new»: 1 } } }", "const options = {}\nexport { options as default }",
		"export { default } from './other'", "import { ref } from 'vue'\nexport const «new» = ref(1), «new» = 2",
		"import «New» from './A.vue'\nlet «new» = 1\nfunction «new»() {}\nexport class «New» {} // end",
		"import { reactive, watch } from 'vue'\nconst «new» = reactive({})", "export const { «new», «new» = 1 } = shared",
		"ts export interface Shared { a: 1 }\nexport enum «New» { A }\ndeclare const ambient: 1"),
}

var propsMacros = []choice{
	of("defineProps", "defineProps(['title', 'size'])", "const «new» = defineProps({ title: String, 'size': { type: Number, default: 1 }, ...more })",
		"const «new» = defineProps(shared), «new» = 1", "defineProps()", "ts const «new» = defineProps(['open']) as any"),
	of("props from a type", "ts defineProps<«props»>()", "ts const «new» = defineProps<«props»>()"),
	of("withDefaults", "ts const «new» = withDefaults(defineProps<«props»>(), { title: «fallback», 'size': «fallback», ['open']: «fallback» })",
		"ts withDefaults(defineProps<«props»>(), { title() { return '' }, async size(a, b = 1) {}, get open() { return true } })",
		"ts const «new» = withDefaults(defineProps<«props»>(), shared)", "ts withDefaults(defineProps<«props»>(), { ...shared, title: '' })",
		"ts const { «new», title } = withDefaults(defineProps<«props»>(), { title: '' })"),
	of("props destructuring", "const { «title», size: «local» = «fallback» } = defineProps(['title', 'size'])",
		"const { «title» = «fallback», 'data-x': «local», ...«new» } = defineProps({ title: String })",
		"const «new» = 1, { «open» } = defineProps(['open'])", "const { «size» = «fallback» } = defineProps(shared), «new» = ref()",
		"ts const { «title» = «fallback», «size», open: «local» = «fallback» } = defineProps<«props»>()",
		"ts const { «title», 'data-x': «local» = «fallback», ...«new» } = defineProps<«props»>()"),
}

var emitsMacros = []choice{
	of("defineEmits", "defineEmits(['a', 'b'])", "const «new» = defineEmits({ a: null, b: n => n > 0 })", "const «new» = defineEmits()"),
	of("emits from a type", "ts const «new» = defineEmits<«emits»>()", "ts defineEmits<«emits»>()"),
}

var modelMacros = []choice{
	of("defineModel", "const «new» = defineModel()", "defineModel({ required: true })", "const «new» = defineModel({ default: 1, get(v) { return v }, type: Number, })",
		"const [«new», «new»] = defineModel({ set: v => v })", "const «new» = defineModel({ ...shared })", "const «new» = defineModel({})",
		"ts const «new» = defineModel<«type»>()", "ts const «new» = defineModel<«type»>({ default: «fallback», 'get': v => v })"),
}

var namedModels = []choice{
	of("named model", "const «new» = defineModel('count')", "const «new» = defineModel(`first-name`, { required: true })",
		"let «new» = defineModel('open', shared)", "defineModel('a', { set(v) { return v }, get: v => v }); defineModel('b', { [key]: 1 })",
		"ts const «new» = defineModel<«type»>('count', { required: true })", "ts const «new» = defineModel<«type»>('checked')!"),
}

var slotsMacros = []choice{of("defineSlots", "const «new» = defineSlots()", "ts defineSlots<{ default(): any }>()", "const { «new» } = defineSlots()")}

var exposeMacros = []choice{of("defineExpose", "defineExpose()", "defineExpose({ a: «name», «name» })", "ts defineExpose<{ a: 1 }>({ a: 1 })")}

var optionsMacros = []choice{of("defineOptions", "defineOptions({ name: 'Named', inheritAttrs: false })", "defineOptions()", "ts defineOptions(shared as any)")}

var imports = []choice{
	of("import", "import «New» from './A.vue'", "import * as «new» from 'all'", "import «new», { a as «new», 'b c' as «new» } from './util'",
		"import './effect.css'", "import { «New» } from './B.vue'", "import «new» from './data.json' with { type: 'json' }",
		"import { nextTick as «new» } from 'vue'", "ts import type «New» from './A.vue'", "ts import { type «New», «new» } from './util'"),
}

// extras declare fixed names, so a script has one at most.
var extras = []choice{
	of("imported macro", "import { defineExpose } from 'vue'", "import { defineSlots, h as «new», defineOptions } from 'vue'"),
	of("target of v-model", "const form = reactive({}), state = ref(1)", "const state = reactive({}), form = reactive([])", "let form = use(); const state = use()"),
}

var declarations = []choice{
	of("variable", "const «new» = «value»", "const «new» = «value»", "let «new» = «value»", "var «new», «new» = «value»", "const «new» = «value», «new» = «value»"),
	of("hoisted constant", "const «new» = 1", "const «new» = 'a' + `b${1}`, «new» = -1n", "const «new» = true ? null : (1, 2)", "ts const «new» = 'a' as const"),
	of("pattern", "const { «new», a: «new» = 1, b: { «new» }, ...«new» } = use()", "let [«new», , [«new» = 1], ...«new»] = use()", "const [{ «new» } = {}] = use()"),
	of("function or class", "function «new»() { return «name» }", "async function «new»() { await «name» }", "class «New» { async a() { await 1 } }"),
	of("TypeScript declaration", "ts enum «New» { A, B = 'b' }", "ts const enum «New» { A = f() }", "ts declare const «new»: number",
		"ts export type «New» = 1", "ts export interface «New» {}", "ts declare function «new»(): void", "ts declare global { interface Window { a: 1 } }"),
}

var awaits = []choice{
	of("top-level await", "await load()", "const «new» = await load(await «name»)", "await (a || b)", "await await a", "await a + await b",
		"if (a) await b; else { await c; await d }", "for (const a of await b) { use(); await a }", "try { await a } catch { await /* late */ b }",
		"switch (a) { case 1: await a; await b }", "a = [await b, async () => await c]", "for await (const a of b) { await a }", "ts const «new» = (await a as any).b"),
}

var propUses = []choice{
	of("read of a destructured prop", "use(«prop», a.«again», { «again» }, { «again»: 1, [«again»]: 2 })", "const «new» = derive(() => «prop»?.length)",
		"watch(() => «prop», use)", "use(`${«prop»}`, [...«again»])", "ts use(«prop» as typeof «again», «again»!)", "use(class { a = «prop»; «again»() {} })"),
	of("shadowed prop", "use((«prop») => «again», «again»)", "{ use(«prop»); const «again» = 1 } use(«again»)", "use(function «prop»() { «again» }, «again»)",
		"use(() => { «prop»; if (a) { var «again» } })", "try { «prop» } catch ({ «again» }) { «again» }", "for (const «prop» of a) { «again» } use(«again»)",
		"switch («prop») { case 1: let «again»; case 2: «again» = 1 }", "use(class «prop» { a() { «again» } }, «again»)", "use(({ a = «prop» }) => { function «again»() {} })",
		"use({ a(...«prop») { watch(«again») } })", "use(class { static { var «prop»; «again» } })"),
}

var mistakes = []choice{
	of("mistake", "export const a = 1", "export default {}", "export * from 'a'", "let own; defineOptions({ own })", "const bad = defineOptions({})",
		"defineOptions({ props: [] })", "defineOptions({ emits: [] })", "defineSlots(1)", "withDefaults(other(), {})", "defineModel('twice'); defineModel('twice')",
		"import { defineProps as props } from 'vue'", "let own; defineModel('m', { default: own })", "let own; defineEmits([own])", "defineExpose(); defineExpose()",
		"const = 1", "use(", "ts defineOptions<1>({})"),
}

var propMistakes = []choice{
	of("misused prop", "«prop» = 1", "«prop»++", "watch(«prop»)", "toRef(«prop»)", "defineModel('m', { default: «prop» })", "defineModel('m', { type: «prop» })"),
}

var markup = []choice{
	of("template", "<p :id=\"«name»\">{{ «name» }} {{ «name».a }}</p>", "<input v-model=\"«name».a\" @click=\"«name»\" ref=\"«name»\">",
		"<«name» v-for=\"a in «name»\" :key=\"a\" v-«name» />", "<Box :[«name»]=\"1\" :«name» v-slot=\"{ a = «name» }\"><«name».Part>{{ a }}</«again».Part></Box>",
		"<b v-if=\"«name»\" @click=\"«name» = 1; «name»++\" />", "<slot :a=\"list.map(x => x + «name»)\" />", "ts <i :a=\"«name» as Size\" />"),
	of("v-model on a variable", `<input v-model="form">`, `<Box v-model="form" v-model:a="state" />`, `<input v-model=" state ">`, `<input v-model="«name»">`),
	of("asset URL", `<img src="./a.png"><img src="./a.png#b"><img src="/c.png">`, `<video src="~pkg/a%20b.mp4?x=1" poster="@/p.png" />`,
		`<svg><use href="#a" /><use href="~@/s.svg#a" /><image xlink:href="../i.svg" /></svg>`, `<img src="https://example.com/a.png"><img src="data:image/png;base64,AA"><img src="#b"><img src="~">`,
		`<div><img src="./a.png"><img src="./b.png#x"><img src="./b.png#x" alt="a"><img src="./a.png" alt="b"><img src="./c.png" alt="c"><img alt="d"><img alt="e"></div>`),
	of("srcset", `<img srcset="./a.png, ./b.png 2x">`, `<source srcset="/a.png 1x, ./b.svg#c 2x, //example.com/c.png">`, `<img srcset="data:image/png;base64,AA 1x, @/b.png  2x"><img srcset="">`),
}

var styles = []choice{
	of("style", "<style>.a { color: red }</style>", "<i18n>{}</i18n>"),
	of("scoped style", "<style scoped>.a :deep(.b), :global(.c) { animation: spin 1s } @keyframes spin { to { top: 0 } }</style>",
		"<style scoped>@media print { :slotted(p) { top: 0 } .a { .b & { top: 0 } } }</style>"),
	of("v-bind() in CSS", "<style>.a { color: v-bind(«name»); top: v-bind('«name».top + \"px\"') }</style>", "<style scoped>.a { /* v-bind(no) */ top: v-bind(«name») }</style>"),
}

var holes = map[string][]choice{
	"value": {
		of("ref", "ref(1)", "derive(() => 1)", "shallowRef()", "toRef(a, 'b')", "useTemplateRef('a')", "computed(() => 1)", "ts ref<string>('') as any"),
		of("reactive", "reactive({})", "(1, reactive([]))"),
		of("other value", "{}", "[]", "() => 1", "!a", "a + 1", "a || b", "a++", "class {}", "tag`a`", "`${a}`", "/a/", "use()", "a?.()", "new Map()", "a", "1", "'a'", "undefined"),
	},
	"fallback": {of("default value", "'a'", "1", "true", "null", "`a`", "[]", "{}", "() => 1", "function () {}", "shared", "use()", "ts 'a' as any")},
	"type": {
		of("primitive type", "string", "number", "boolean", "symbol", "object", "null", "any", "unknown", "bigint", "'a'", "1", "true", "`a${string}`"),
		of("union or intersection", "string | number", "boolean | Missing", "Function | Missing", "(() => void) | string", "Base & Local", "Size | undefined"),
		of("compound type", "string[]", "[1, 2]", "{ a: 1 }", "() => void", "Date", "Map<1, 2>", "Promise<1>", "keyof Local", "T", "Tone", "Local['size']", "NonNullable<string | null>"),
	},
	"props": {
		of("type literal", "{ title?: «type»; size: «type»; open?: «type»; 'data-x'?: «type» }", "{ title: «type», size?: «type», pick(): void }", "{}"),
		of("interface", "Local", "Extended", "Local & { extra: «type» }", "Local | Base"),
		of("generic type", "Pair<«type»>", "Pair<«type», «type»> & Local", "Listed<«type»>"),
		of("utility type", "Partial<Extended>", "Required<Local>", "Readonly<Local>", "Pick<Local, Keys>", "Omit<Extended, 'size' | 'id'>"),
		of("mapped or indexed type", "{ [K in Keys]?: «type» }", "{ [K in `on${Capitalize<Keys>}`]: Function }", "{ inner: Local }['inner']"),
		of("imported type", "Base", "KitProps & Local", "OtherProps", "import('./types').Base"),
	},
	"emits": {of("event type", "(e: 'a' | 'b') => void", "{ (e: 'a'): void; (e: 'update:b', v: 1): void }", "{ a: []; 'b-c': [v: 1] }", "Events", "Events & { (e: Keys): void }", "{}")},
}
