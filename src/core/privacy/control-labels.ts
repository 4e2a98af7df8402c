// Labels of sign-in and sign-out controls, for `createLabelMatcher`.

export const MAX_LABEL_LENGTH = 80;
export const MAX_LABEL_COUNT = 60;

export const SIGN_OUT_LABELS = `log out, logout, sign out, signout, log off, logoff, sign off,
  lock vault, save and exit, abmelden, ausloggen, déconnexion, se déconnecter, me déconnecter,
  cerrar sesión, salir, desconectar, esci, disconnetti, sair, terminar sessão, uitloggen, afmelden,
  wyloguj, wyloguj się, logga ut, logg ut, log ud, kirjaudu ulos, çıkış, çıkış yap, güvenli çıkış,
  đăng xuất, keluar, ieșire, deconectare, kijelentkezés, αποσύνδεση, ออกจากระบบ, लॉग आउट, odhlásit,
  выйти, выход, вийти, تسجيل الخروج, התנתק, ログアウト, サインアウト, 退出, 退出登录, 安全退出, 注销,
  登出, 로그아웃`;

export const SIGN_IN_LABELS = `log in, login, sign in, signin, log on,
  anmelden, einloggen, se connecter, connexion, iniciar sesión, accedi,
  entrar, inloggen, zaloguj, zaloguj się, logga in, logg inn, log ind, kirjaudu, giriş yap,
  đăng nhập, masuk, přihlásit, войти, вход, увійти, تسجيل الدخول, ログイン, 登录, 登入, 로그인`;
