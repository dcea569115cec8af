// What the page says for itself, in the browser's language.

const english = {
  loading: "Loading Pegstar…",
  noWebGl: "Pegstar needs WebGL, which this browser lacks or has switched off.",
  failed: "Pegstar could not start: ",
  crashed: "Pegstar has stopped because of a fault. Reload to go on from what was last saved.",
  graphicsLost: "The browser has taken away Pegstar’s graphics. Reload to go on from what was last saved.",
  engineMissing: "Pegstar could not fetch its engine: the site has been updated, or the connection is down. Reload to go on.",
  fileTooLarge: "it is too large to be a game or a backup",
  fileUnreadable: "the browser cannot read it",
  reload: "Reload",
  close: "Close",
  ok: "OK",
};

/** @type {typeof english} */
const french = {
  loading: "Chargement de Pegstar…",
  noWebGl: "Pegstar a besoin de WebGL, que ce navigateur ne propose pas ou a désactivé.",
  failed: "Pegstar n’a pas pu démarrer : ",
  crashed: "Pegstar s’est arrêté à cause d’une erreur. Rechargez pour reprendre au dernier enregistrement.",
  graphicsLost: "Le navigateur a retiré l’affichage à Pegstar. Rechargez pour reprendre au dernier enregistrement.",
  engineMissing: "Pegstar n’a pas pu charger son moteur : le site a été mis à jour, ou la connexion est coupée. Rechargez pour continuer.",
  fileTooLarge: "il est trop gros pour être une partie ou une sauvegarde",
  fileUnreadable: "le navigateur ne peut pas le lire",
  reload: "Recharger",
  close: "Fermer",
  ok: "OK",
};

export const language = navigator.language.toLowerCase().startsWith("fr") ? "fr" : "en";
export const words = language === "fr" ? french : english;
