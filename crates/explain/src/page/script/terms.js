// One line on each term that the page uses. It is shown under a heading, on hovering, and in the glossary.

import { byId, element } from "./dom.js";

/** @type {Record<string, Record<string, string>>} */
const GLOSSARY = {
  Stacks: {
    "stack": "One for each thread. A call pushes a frame, and a return pops it.",
    "frame": "One call that has not returned, with its locals and its operand stack.",
    "PC": "The index of the bytecode that the thread is at. A native method has none.",
    "operand stack": "Where bytecodes leave values for one another. Its top is on the right.",
    "native": "A method that is not bytecode. It runs on the machine's own stack.",
    "RUNNABLE": "The thread is running, or could be.",
    "BLOCKED": "The thread wants a lock that another thread holds.",
    "WAITING": "The thread is in wait, join or park, until another wakes it.",
    "TIMED_WAITING": "The thread sleeps, or waits with a time limit.",
  },
  Heap: {
    "heap": "Objects, with references as arrows.",
    "Eden": "New objects start here.",
    "TLAB": "A piece of Eden that one thread has to itself, so that it allocates with no lock.",
    "Survivor": "Young objects that were kept.",
    "Old": "Long-lived objects are promoted here.",
    "Large": "Too big to copy, so never moved.",
    "age": "How many young collections the object has survived.",
    "unreachable": "No chain of strong references leads to it, so a collection may free it.",
    "young collection": "Copies what is reachable out of Eden and the survivor space, which frees the rest.",
    "full collection": "Frees what is unreachable in every space.",
  },
  "Method area": {
    "method area": "Classes and their statics, by loader.",
    "loader": "Finds a class's bytes and defines it, most often after asking its parent.",
    "loaded": "The class file is parsed. None of its code has been checked or run.",
    "linked": "The code is verified, and the statics have their first values.",
    "being initialized": "A thread is running its static initializer, or its superclass's.",
    "initialized": "Its static initializer has run, and will never run again.",
    "erroneous": "Its initialization threw, so each later use gets NoClassDefFoundError.",
    "constants": "Names and strings that the code uses. Each is resolved when it is first used.",
    "string table": "One string for each text that is a literal or was interned.",
  },
  Locks: {
    "lock": "Every object has one, kept in its mark word.",
    "unlocked": "No thread holds it, and it is reserved for none.",
    "biased": "Reserved for its first user, which enters it with no atomic instruction.",
    "lightweight": "Held by one thread, which took it by compare-and-swap.",
    "heavyweight": "Inflated to a monitor, where threads can park.",
    "entering": "Threads that are blocked until the owner leaves.",
    "waiting": "Threads that called wait, and gave up the lock until they are notified.",
    "mark word": "An object's first 8 bytes. HotSpot arranges its bits otherwise.",
    "count": "How many times the owner has entered the lock.",
    "thread": "The number of the thread that holds the lock, or that it is biased to.",
    "monitor": "The number of the monitor that holds the owner, the count and the queues.",
    "tag": "00 never locked, 01 biased, 10 lightweight or unlocked, 11 heavyweight.",
    "gc bits": "Two bits that the collector uses while it runs.",
    "hash": "The identity hash, or 0 until it is asked for.",
  },
  Topics: {
    "line": "A line of source is about to run, or a method to return.",
    "step": "A bytecode is about to run.",
    "load": "A class is found, verified and prepared, or a reference is resolved.",
    "init": "A class is initialized, or a use of it leaves it as it is.",
    "alloc": "An object is made.",
    "gc": "The garbage collector runs.",
    "locks": "A lock changes its state.",
    "threads": "A virtual thread is mounted on a carrier, leaves it, or is pinned to it.",
    "escape": "The optimizer decides whether an object needs the heap at all.",
    "out": "The program writes to System.out.",
    "err": "The program writes to System.err.",
    "end": "A thread dies of an exception, or the run ends.",
  },
};

const MEANINGS = new Map(Object.values(GLOSSARY).flatMap((group) => Object.entries(group)));

/** @type {(term: string) => string} */
export const meaningOf = (term) => MEANINGS.get(term) ?? "";

/**
 * A term that explains itself on hovering.
 * @param {string} name
 * @param {string} [className]
 * @param {string} [text] What to show, if not the name.
 */
export function term(name, className = "", text = name) {
  const made = element("span", className, text);
  made.title = meaningOf(name);
  return made;
}

/** Fills the glossary, and the line under each panel's heading. */
export function explainTerms() {
  for (const [heading, group] of Object.entries(GLOSSARY)) {
    const pairs = Object.entries(group).flatMap(([name, line]) => [element("dt", "", name), element("dd", "", line)]);
    byId("terms").append(element("h3", "", heading), element("dl", "", ...pairs));
  }
  for (const hint of document.querySelectorAll("[data-term]")) {
    hint.textContent = meaningOf(hint.getAttribute("data-term") ?? "");
  }
}
