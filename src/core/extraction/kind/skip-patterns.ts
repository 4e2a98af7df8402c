// The phrases by which pages with nothing to read announce themselves, in about ten languages.

import { compileAlternation } from "../../text/any-of.ts";

export const SIGN_IN = compileAlternation(
  "\\b(sign|log)[ -]?(in|on|up)\\b",
  "create (an |your )?account",
  "anmeld",
  "einloggen",
  "connexion",
  "connecter",
  "iniciar sesi",
  "accedi",
  "inloggen",
  "войти",
  "вход",
  "ログイン",
  "登录",
  "登入",
  "로그인",
);

export const NOT_FOUND = compileAlternation(
  "\\b404\\b",
  "not found",
  "n[o'’]t (be )?(found|find|exist|available)",
  "no longer (exists|available)",
  "nicht gefunden",
  "introuvable",
  "no encontrad",
  "non trovat",
  "niet gevonden",
  "не найден",
  "見つかりません",
  "不存在",
  "未找到",
);

export const BOT_CHECK = compileAlternation(
  "just a moment",
  "checking (your|if the site)",
  "(are|you['’]re) (a |not a )?(human|robot)",
  "not a (ro)?bot",
  "captcha",
  "unusual traffic",
  "access denied",
  "attention required",
  "security check",
  "enable javascript",
  "kein roboter",
  "ein mensch",
  "pas un robot",
  "人机验证",
  "ロボットでは",
);

/** Says that the text stops here. */
export const PAYWALL_CUTOFF = compileAlternation(
  "(subscribe|sign in|log in|register|sign up).{0,40}(to|and) (continue|keep|read|unlock)",
  "to (continue|keep) reading",
  "(for|to) ((paid|paying) (subscribers|members)|subscribers)",
  "(subscribers?|members?)[ -]only",
  "already a subscriber",
  "weiterlesen mit",
  "(nur )?für abonnenten",
  "réservée? aux abonnés",
  "(solo|exclusivo) para suscriptores",
  "会員限定",
);

export const PAYWALL = compileAlternation(
  PAYWALL_CUTOFF.source,
  "already a member",
  "free articles",
  "jetzt (abonnieren|weiterlesen)",
  "付费",
);

export const SEARCH_RESULTS = compileAlternation(
  "search results?",
  "results? for\\b",
  "no results",
  "suchergebnis",
  "treffer für",
  "résultats? (de|pour)",
  "resultados? (de|para)",
  "検索結果",
  "搜索结果",
);
