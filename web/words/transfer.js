// The words of Export and Import.

export const TRANSFER = {
  exportIt: "Export",
  importIt: "Import",
  tooLarge: "This file can't be imported: it is over 5 MB.",
  unreadable: "This file can't be imported: the browser could not read it.",
  same: "That file holds just what is here already.",
  lossless: "Importing adds what the file has to what is here. Nothing is lost or counted twice.",
  lossy: "Importing adds what the file has to what is here, but it can’t keep everything.",
  willGo: "What will go",
  went: "What could not be kept",
  nothing: "The file has nothing to add.",
  exactly: "Or take the file exactly",
  replace: "Replace everything",
  sure: { title: "Replace everything?", text: "What is here now will be lost.", verb: "Replace" },
  done: "Imported",
  unsaved: {
    title: "Not saved",
    text: "This browser’s storage is blocked or full, so the import lasts only while this tab is open. Keep the file.",
  },
  ok: "Done",
};

export const COMMON_HANDS = { label: "Hands in both", choose: "Choose" };
