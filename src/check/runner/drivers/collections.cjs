// The small classes that LeetCode gives to JavaScript, with the methods of datastructures-js.
// A student's own class of the same name takes the place of ours.

class Deque {
  #items = new Map();
  #front = 0;
  constructor(items = []) { for (const item of items) this.pushBack(item); }
  static fromArray(items) { return new this(items); }
  pushBack(item) { this.#items.set(this.#front + this.size(), item); return this; }
  pushFront(item) { this.#items.set(--this.#front, item); return this; }
  popBack() { return this.#take(this.#front + this.size() - 1); }
  popFront() { return this.#take(this.#front++); }
  front() { return this.#items.get(this.#front) ?? null; }
  back() { return this.#items.get(this.#front + this.size() - 1) ?? null; }
  size() { return this.#items.size; }
  isEmpty() { return this.size() === 0; }
  toArray() { return Array.from({ length: this.size() }, (_, index) => this.#items.get(this.#front + index)); }
  clone() { return new this.constructor(this.toArray()); }
  clear() { this.#items.clear(); }
  #take(place) {
    const item = this.#items.get(place) ?? null;
    this.#items.delete(place);
    return item;
  }
}

class Queue extends Deque {
  enqueue(item) { return this.pushBack(item); }
  dequeue() { return this.popFront(); }
  push(item) { return this.pushBack(item); }
  pop() { return this.popFront(); }
}

// A sorted list with its front last. That is quick enough for a board.
class PriorityQueue {
  #items = [];
  #compare;
  constructor(compare, items = []) {
    this.#compare = compare.compare ?? compare;
    for (const item of items) this.enqueue(item);
  }
  static fromArray(items, compare) { return new this(compare, items); }
  enqueue(item) {
    let [low, high] = [0, this.#items.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.#compare(this.#items[middle], item) > 0) low = middle + 1;
      else high = middle;
    }
    this.#items.splice(low, 0, item);
    return this;
  }
  dequeue() { return this.#items.pop() ?? null; }
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.#items.at(-1) ?? null; }
  back() { return this.#items[0] ?? null; }
  size() { return this.#items.length; }
  isEmpty() { return this.size() === 0; }
  toArray() { return [...this.#items].reverse(); }
  clear() { this.#items = []; }
}

/** In the older form, a priority comes with each item or from `options.priority`, and an item comes back wrapped. */
function orderedBy(sign) {
  return class extends PriorityQueue {
    #priorityOf;
    constructor(options, items = []) {
      const valueOf = typeof options === "function" ? options : (item) => item?.priority ?? item;
      super(options?.compare ?? ((one, other) => sign * (valueOf(one) - valueOf(other))));
      this.#priorityOf = options?.priority;
      for (const item of items) this.enqueue(item);
    }
    enqueue(element, priority = this.#priorityOf?.(element)) {
      return super.enqueue(priority === undefined ? element : { priority, element });
    }
  };
}

Object.assign(globalThis, { Deque, Queue, PriorityQueue, MinPriorityQueue: orderedBy(1), MaxPriorityQueue: orderedBy(-1) });
