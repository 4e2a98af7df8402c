// Words that are never a topic, beyond what the stop-word library lists.

import { foldText, stemWord } from "../terms.ts";
import { computePhraseKey } from "../tokens.ts";

const splitWords = (list: string): string[] => list.trim().split(/\s+/);
export const parseTermSet = (list: string): Set<string> => new Set(splitWords(list).map(stemWord));

/** Some of the library's lists are short: its English one lacks even "not". */
export const MORE_STOP_WORDS: Record<string, string[]> = {
  eng: splitWords(`
    above according across actually again against ago almost along already although always among
    anyone anything anyway around away become becomes behind below best better beyond cannot
    despite does doing done down during either else enough especially etc even ever every everyone
    everything far few five four further gets getting goes going gonna having hers herself however
    including instead its itself just later least less let likely lot lots may maybe myself
    neither no nobody none nor not nothing off often oh ok okay once one ones onto others
    ourselves own per perhaps please quite rather really says seem seems several shall she simply
    so someone something sometimes soon sure thank thanks themselves therefore though three
    throughout thus together toward towards two unless until upon us using usually various versus
    via vs whatever when whenever whereas whether whom whose why will within without yeah yes yet
    yours yourself e.g. i.e. six seven eight nine ten eleven twelve twenty thirty forty fifty
    sixty hundred thousand million billion im ive dont www http https
  `),
  deu: splitWords(`
    bzw ca usw etc sowohl bitte hallo danke beispielsweise zudem gerne eher ebenfalls je
  `),
  fra: splitWords(`
    ainsi alors après aussi autre autres avant beaucoup bien car cependant chaque chez comme
    comment contre déjà depuis donc dont elles encore entre fait jamais jusqu lors lorsque moins
    ni non parce pendant peu peut peuvent plus plusieurs pourquoi puis quand quelque quelques
    selon si sous souvent toujours tous tout toute toutes très trop vers celui celle ceux ça
  `),
  spa: splitWords(`
    al algo algunos ante antes aquí así aunque cada como cuando cual de del desde donde dos
    durante el él ella ellas ellos entre era es esa ese eso esta está están estas este esto estos
    fue ha hace han hasta hay la las le les lo los más me mi mismo mucho muchos muy ni no nos
    nuestro o otra otras otro otros para pero por porque puede pueden que quien se según ser si
    sido sin sobre solo son su sus también tan te tiene tienen toda todas todo todos tras tu un
    una uno unos y ya yo
  `),
  por: splitWords(`
    à ao aos as às até ainda agora aqui assim cada da das depois dos é ela elas ele eles em entre
    era essa esse esta está estão este eu foi foram há isso isto já mais mas mesmo muito na não
    nas no nos num numa onde os ou outro para pela pelo pode porque quando se sem ser seu seus só
    sobre sua suas são também tem têm ter todos um uma vai
  `),
  rus: splitWords(`
    очень также который которая которые которых это этот эта эти этого этом свой свои своих может
    могут нужно надо будет будут были стал стали более менее например поэтому однако сейчас только
    после перед между через чтобы потому всех всего каждый другие самый много
  `),
  zho: splitWords(`
    我们 你们 他们 她们 它们 它 自己 这个 那个 这些 那些 这样 那样 这种 这里 一个 一些 一种 一样
    什么 怎么 如何 为什么 因为 所以 但是 可是 而且 而 如果 虽然 然后 或者 以及 并且 可以 可能 能够
    能 应该 需要 要 没有 没 不是 就是 还是 只是 只 已经 正在 现在 今天 目前 非常 通过 对于 关于
    由于 为了 其中 其他 其 之后 之前 以 被 让 给 从 将 上 下 里 后 最 所 但 却 才 再 去 进行 表示
    认为 成为 我的 你的 他的 不会 不能 许多 很多 越来越 同时 此外 我們 他們 這 這個 這些 一個 沒有
    因為 為 與 對 會 個 們 說 還 來 時 從 將 讓
  `),
  jpn: splitWords(`
    私 僕 彼 彼女 今 今日 今回 方 為 事 時 中 的 等 様 場合 必要 可能 以上 以下 自分 人 年 月 日
  `),
};

/** The boilerplate of web pages and the packaging of headlines. No topic has one of these in it. */
export const NON_TOPIC_TERMS: ReadonlySet<string> = parseTermSet(`
  subscribe subscribed unsubscribe newsletter login logout signup click faq copyright permalink
  advertisement sponsored disclaimer homepage sitemap wishlist captcha posted edited wrote replied
  joined impressum datenschutzerklärung anmelden abonnieren weiterlesen kommentar kommentare
  kommentieren antworten startseite basics benefit checklist comparison example guide idea
  introduction overview takeaway tip trend minute hour week month year option tipp tutorial
  complete comprehensive different easy essential practical quick simple ultimate
  首页 归档 标签 分类 评论 登录 订阅 本文 目录 目次 タグ カテゴリー コメント ログイン
`);

/** Words that say nothing by themselves, though "case study" or "power tool" may. */
export const VAGUE_TERMS: ReadonlySet<string> = parseTermSet(`
  account answer approach area article author blog case category change chapter choice collection
  comment conclusion contact day detail difference download edit end factor feature form forum guy
  help home image impact info information insight issue item kind level link list member menu
  message method name need news note number page part people person photo place point post price
  problem process question quote range reason reply resource result review search section session
  share shop site size solution step stuff summary table tag text thing thread time title today
  tool topic type update use user value version view way website work world cart checkout sale
  offer order product service item con cons practice pro favorite beginner rating free big good
  great key main new top jan feb mar apr jun jul aug sep sept oct nov dec pm yesterday tomorrow mr
  mrs ms dr inc ltd anfang artikel beitrag beiträge bild bilder ende euro fall foto fotos frage
  fragen grund idee informationen leben leute mal minuten monat monate möglichkeit platz problem
  probleme prozent quelle seite seiten stunde stunden thema themen weise welt woche wochen ziel
  gmbh eur grad kilo test teil aufgabe einsatz gegenwart herausforderung schritt vergangenheit
  verfügung zukunft 问题 方面 情况 时候 时间 东西 文章 作者 記事
`);

/** Whole phrases of page boilerplate, made of words that are harmless apart. */
export const INTERFACE_PHRASES: ReadonlySet<string> = new Set(
  `
  privacy policy, cookie policy, cookie settings, cookie consent, terms of service, terms of use,
  table of contents, key takeaways, free shipping, free trial, regular price, sale price,
  unit price, add to cart, low stock, quick view, asked questions, frequently asked questions,
  rights reserved, email address
`
    .split(",")
    .map(computePhraseKey),
);

/** Stop words that may stand inside a name or a term: "Bank of England", "pomme de terre". */
export const LINKING_WORDS: ReadonlySet<string> = new Set(
  splitWords("of de du da do di del van von").map(foldText),
);
