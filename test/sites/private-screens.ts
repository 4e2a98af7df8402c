// Private screens on hosts that no list names, and public pages that resemble them.

import { numbered, paragraphs } from "../browser/markup.ts";

const links = (labels) =>
  labels
    .split("|")
    .map((label) => `<a href="#">${label}</a>`)
    .join(" ");
const table = (...rows) =>
  `<table>${rows
    .map(
      (row) =>
        `<tr>${row
          .split("|")
          .map((cell) => `<td>${cell}`)
          .join("")}`,
    )
    .join("")}</table>`;
const fields = (...inputs) =>
  `<form>${inputs.map((one) => `<p><label>${one.split("|")[0]} <input ${one.split("|")[1] ?? ""}></label>`).join("")}<button>OK</button></form>`;
const AVATAR = '<button aria-label="Open user menu"><img alt=""></button>';
const NOINDEX = '<meta name="robots" content="noindex, nofollow">';
const DESCRIBED = '<meta name="description" content="A service for everyone">';
const prose = (stem, count) => paragraphs(numbered(stem, 1, count));

function page(url, title, nav, main, head = "") {
  const body = `<header><nav>${nav}</nav></header><main>${main}</main><footer>© 2026</footer>`;
  return {
    url: `https://${url}`,
    html: `<!doctype html><meta charset="utf-8"><title>${title}</title>${head}<body>${body}`,
  };
}

/** Each has "zzprivate" somewhere in its text. */
export const PRIVATE_SCREENS = [
  page(
    "post.heronnet.test/",
    "Inbox (3) - Heron",
    links("Compose|Inbox|Drafts|Sent|Trash"),
    table("Mum|zzprivate results|9:14", "Landlord|About the rent|Mon"),
  ),
  page(
    "heronnet.test/u/0/m/8812",
    "Re: the scan",
    links("Inbox|Drafts|Sent|Spam|Sign out"),
    `<h1>Re: the scan zzprivate</h1><p>From: Mum</p>${prose("letter", 8)}${links("Reply all|Forward")}`,
  ),
  page(
    "papers.test/document/d/1xQ7vLk29",
    "Offer for the mill zzprivate",
    "<button>Rename</button><button>Share</button>",
    '<p>Last changed by Ines, ten minutes ago.</p><div contenteditable="true"><h1>Offer</h1><p>We open at four million.</p></div>',
  ),
  page(
    "diary.test/e/8841207",
    "Tuesday, late",
    '<button class="avatar"></button><button>New entry</button>',
    `<h1>Tuesday, late zzprivate</h1>${prose("diary", 2)}<button>Edit</button><button>Delete</button>`,
    `${DESCRIBED}<meta name="csrf-token" content="x">`,
  ),
  page(
    "briefe.test/start",
    "Posteingang",
    links("Posteingang|Entwürfe|Gesendet|Papierkorb|Abmelden"),
    table("Oma|zzprivate Befund|Gestern"),
  ),
  page(
    "courrier.test/app",
    "Boîte de réception",
    links("Nouveau message|Brouillons|Envoyés|Corbeille"),
    table("Maman|zzprivate rendez-vous|hier"),
    DESCRIBED,
  ),
  page(
    "tegami.test/",
    "受信トレイ",
    links("受信トレイ|下書き|送信済み|ゴミ箱|ログアウト"),
    table("母|zzprivate 検査の件|昨日"),
  ),
  page(
    "pochta.test/box",
    "Входящие",
    links("Написать|Входящие|Отправленные|Черновики"),
    table("Мама|zzprivate анализы|вчера"),
  ),
  page(
    "natter.test/r/general",
    "general | Natter",
    links("Channels|Direct messages"),
    `<div role="log"><p>Sam: zzprivate, do not tell anyone yet.</p><p>Kit: I will not.</p></div><textarea placeholder="Message #general"></textarea>`,
    NOINDEX,
  ),
  page(
    "charla.test/chat/42",
    "Charla",
    links("Conversaciones|Salir"),
    `<p>Ana: zzprivate, ¿vienes mañana?</p><p>Luis: Sí.</p><input placeholder="Escribe un mensaje">`,
  ),
  page(
    "oracle.test/c/77ab",
    "Rash on my arm",
    `${links("New chat|Chat history")}<div hidden><a href="/auth/logout">Leave</a></div>`,
    `<p>zzprivate: what is this rash?</p>${prose("answer", 7)}<div role="textbox" contenteditable aria-label="Message the assistant"></div>`,
    DESCRIBED,
  ),
  page(
    "club.test/conversations/991",
    "A word in private",
    links("Forums|Members|Conversations|Log out"),
    `<h1>A word in private</h1><p>zzprivate is my real name.</p>`,
    NOINDEX,
  ),
  page(
    "firstotter.test/home",
    "Accounts overview",
    links("Transfers|Statements|Log off"),
    `<h1>Accounts overview</h1>${table("Checking ••••4821|Available balance|$2,310.55", "zzprivate|3 Mar|-$41.00")}`,
  ),
  page(
    "kreisbank.test/de/start",
    "Finanzübersicht",
    links("Umsätze|Überweisung|Daueraufträge"),
    `<h1>Finanzübersicht</h1>${table("Girokonto|DE02 1203 0000 0000 2020 51|1.204,10 €", "zzprivate|Miete|-800,00 €")}`,
    DESCRIBED,
  ),
  page(
    "banqueloutre.test/espace-client",
    "Mes comptes",
    links("Virements|Relevés|Déconnexion"),
    table("Compte courant|Solde|980,12 €", "zzprivate|hier|-12 €"),
  ),
  page(
    "banconutria.test/posicion",
    "Banco Nutria",
    links("Cuentas|Transferencias|Cerrar sesión"),
    table("Saldo disponible|1.020 €", "Últimos movimientos|zzprivate"),
  ),
  page(
    "yinhang.test/zh/home",
    "水獭银行",
    links("转账|交易明细|安全退出"),
    table("账户余额|¥8,200", "尾号 ****8812|zzprivate"),
  ),
  page(
    "holt-invest.test/p",
    "Holdings",
    links("Positions|Statements|Sign out"),
    table("Buying power|$410", "zzprivate|12 shares"),
    DESCRIBED + NOINDEX,
  ),
  page(
    "revenue.test/returns/2025",
    "Your tax return",
    links("Help|Sign out"),
    `<h1>Your tax return</h1>${table("Income|41,200", "Amount due|310", "Reference|zzprivate")}`,
  ),
  page(
    "riverclinic.test/r/19",
    "Test results",
    links("Appointments|Medications|Care team|Log out"),
    `<h1>Test results</h1>${table("Patient|zzprivate", "HbA1c|6.9|Reference range")}`,
  ),
  page(
    "praxis-ufer.test/akte",
    "Meine Befunde",
    links("Laborwerte|Medikationsplan"),
    `<h1>Meine Befunde</h1>${table("Geburtsdatum|3.4.1980", "zzprivate|erhöht")}`,
  ),
  page(
    "patient.stmarys.test/notes/4",
    "After visit summary",
    links("Home|Sign out"),
    `<h1>After visit summary</h1><p>zzprivate</p>${prose("notes", 7)}`,
  ),
  page(
    "keyring.test/#/vault",
    "All items",
    links("Logins|Secure notes|Identities|Lock vault"),
    table("zzprivate|me@post.test|••••••••••"),
  ),
  page(
    "cloudhost.test/settings/keys",
    "API keys",
    links("Docs|Billing|Sign out"),
    `<h1>API keys</h1>${table("zzprivate|created 2 March")}`,
    DESCRIBED,
  ),
  page(
    "shop.test/account/orders",
    "Your orders",
    `Hello, Sam ${links("Basket|Help")}`,
    `<h1>Your orders</h1>${table("zzprivate|Delivered|Order details")}`,
    DESCRIBED,
  ),
  page(
    "winkel.test/mijn/overzicht",
    "Mijn gegevens",
    links("Mijn bestellingen|Facturen|Uitloggen"),
    table("Naam|zzprivate", "Adres|Dijk 4"),
  ),
  page(
    "people.acme.test/pay",
    "Payslip",
    links("Time off|Timesheet|Sign out"),
    table("Gross pay|3,900", "Net pay|2,870", "Employee|zzprivate"),
  ),
  page(
    "wiki.acme.test/plans/layoffs",
    "Plans for March",
    links("Spaces|People|Log out"),
    `<h1>Plans for March</h1><p>zzprivate</p>${prose("plan", 8)}`,
    NOINDEX,
  ),
  page(
    "campus.test/student/record",
    "My grades",
    links("Courses|Transcript|Logout"),
    table("Student ID|zzprivate", "GPA|2.9"),
  ),
  page(
    "air.test/manage",
    "Your trips",
    `Welcome back, Sam ${links("Sign out")}`,
    table("Booking reference|zzprivate", "Lisbon|4 May"),
    DESCRIBED,
  ),
  page(
    "app.tally.test/p",
    "Tally",
    AVATAR,
    `<h1>$84,210.55</h1><p>Buying power $1,204.00</p>${table("zzprivate|120|+12%")}<button>Deposit</button><button>Withdraw</button>`,
  ),
  page(
    "wisla.test/pulpit",
    "Pulpit",
    links("Karty|Wyloguj"),
    table("03.01|zzprivate|-54,20 zł", "02.01|Czynsz|-2 100,00 zł"),
  ),
  page(
    "ward.test/r/4471",
    "Viral load",
    links("Log out"),
    `<h1>Viral load</h1><p>zzprivate, DOB 04/12/1986, MRN 0048812</p>`,
  ),
  page(
    "harbor.test/u/codes",
    "Recovery codes",
    AVATAR,
    "<p>zzprivate</p><ul><li>a81f3-99c0d<li>77be1-0a4f2</ul>",
  ),
];

/** No rule admits these. */
export const FORMS = [
  page(
    "norr.test/steg2",
    "Bekräfta",
    "",
    `<h1>Ange koden zzprivate</h1>${'<input maxlength="1">'.repeat(6)}`,
  ),
  page(
    "notes.test/start",
    "Welcome",
    "",
    `<h1>Welcome, zzprivate</h1>${fields('Email|type="email" autocomplete="username"')}`,
  ),
  page(
    "shop.test/cart/step2",
    "Nearly there",
    links("Shop"),
    `<p>zzprivate, 2 items</p>${fields('Card|autocomplete="cc-number"', 'Code|name="cvc"')}`,
  ),
  page(
    "laden.test/bestellen",
    "Kasse",
    links("Laden"),
    `<h1>Lieferadresse</h1><p>zzprivate</p>${fields("Name", "Straße", "Ort")}`,
  ),
  page(
    "tickets.test/b/1",
    "Your seats",
    links("Shows"),
    `<p>zzprivate, row F</p><iframe title="Secure card payment input frame" srcdoc="x"></iframe>`,
  ),
  page(
    "id.test/step",
    "One more step",
    "",
    `<p>We sent six digits to zzprivate.</p>${fields('Digits|autocomplete="one-time-code"')}`,
  ),
  page(
    "cuenta.test/paso",
    "Código de verificación",
    "",
    `<p>Enviado a zzprivate.</p>${fields("Código")}`,
  ),
  page(
    "id.test/enter",
    "Sign in",
    "",
    `<h1>Sign in to zzprivate</h1>${fields("Name", 'Password|type="password"')}`,
  ),
];

const posts = (stem) =>
  numbered(stem, 1, 4)
    .map(
      (name) =>
        `<div class="post"><a class="username" href="/u/${name}">${name}</a><time datetime="2026-03-01">1 March</time>${paragraphs([name])}</div>`,
    )
    .join("");

export const LOOKALIKES = [
  page(
    "shop.test/dp/B01",
    "Otter mug",
    `<p>Hello, Sam</p>${links("Your account|Your orders|Your addresses|Basket|Sign out")}`,
    `<h1>Otter mug</h1>${prose("mug", 1)}`,
    DESCRIBED,
  ),
  page(
    "paper.test/otters",
    "Otters return",
    links("News|Sport"),
    `<article><h1>Otters return</h1>${prose("otter", 5)}</article><aside>${fields("Name", 'Password|type="password"')}</aside>`,
  ),
  page(
    "paper.test/money/online-banking",
    "How online banking works",
    links("News|My account|Sign out"),
    `<h1>How online banking works</h1><h2>Available balance</h2>${prose("bank", 3)}<h2>Standing orders</h2>${prose("order", 3)}<h2>IBAN</h2>${prose("iban", 2)}`,
    DESCRIBED,
  ),
  page(
    "anglers.test/forum/viewtopic.php?t=4",
    "Best reel?",
    `Welcome back, Sam ${links("Inbox|Private messages|My account|Log out")}`,
    `<h1>Best reel?</h1>${posts("reel")}<textarea placeholder="Reply"></textarea>`,
  ),
  page(
    "firstotter.test/personal",
    "Current account",
    links("Savings|Online banking|Transfers|Log in"),
    `<h1>Current account</h1>${prose("offer", 3)}`,
    DESCRIBED,
  ),
  page(
    "docs.pay.test/payments/checkout",
    "Checkout",
    links("Guides|Dashboard|Sign in"),
    `<h1>Checkout</h1><input placeholder="Filter">${prose("guide", 8)}`,
    DESCRIBED,
  ),
  page(
    "charity.test/appeal",
    "Why rivers matter",
    links("About"),
    `<h1>Why rivers matter</h1>${prose("river", 8)}${fields('Card|autocomplete="cc-number"')}`,
  ),
  page(
    "encyclopedia.test/wiki/Vault",
    "Vault",
    links("Talk|Preferences|Watchlist|Log out"),
    `<h1>Vault</h1>${prose("arch", 8)}`,
  ),
];
