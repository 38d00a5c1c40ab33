// Calls one function of a student's file on many cases. exercise/protocol.rs describes the input
// and the output, and exercise/build.rs defines a macro for each function that the file has.

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <functional>
#include <iostream>
#include <map>
#include <string>
#include <utility>
#include <vector>

#ifdef SNL_TUI_HAS_SANITIZER
extern "C" void __sanitizer_print_stack_trace();
#else
#define __sanitizer_print_stack_trace()
#endif

// The work is defined before the student's code, so that their macros cannot change it.
namespace snl_tui {

using Edges = std::vector<std::pair<int, int>>;

struct Case {
    int first, second, budget;
    std::map<int, int> jumps;
    std::map<int, Edges> edges;
    std::function<Edges(int)> edges_of;
    std::function<std::vector<int>(int)> neighbours;
};

std::FILE* output = std::fopen("output.txt", "w");
std::string part;
int most_kept;

void write(const std::string& text) {
    std::fputs(text.c_str(), output);
    std::fflush(output);
}

// No `catch` of the student's can stop this.
[[noreturn]] void leave(const std::string& last_words) {
    write(last_words);
    std::cout.flush();
    std::_Exit(0);
}

// The sanitizer's trace has the student's line.
[[noreturn]] void fail(const std::string& error) {
    __sanitizer_print_stack_trace();
    leave("= error 0 " + error + "\n");
}

// Nothing catches the student's exceptions, so their line is still on the stack.
[[noreturn]] void report_exception() {
    try {
        if (std::current_exception()) throw;
    } catch (const std::bad_alloc&) {
        leave("= memory\n");
    } catch (const std::exception& error) {
        if (error.what() == std::string("not started")) leave("= placeholder\n");
        fail(std::string("It threw an exception: ") + error.what());
    } catch (...) {
    }
    fail("It threw an exception.");
}

// The flags in exercise/build.rs turn these mistakes into signals.
void report_signal(int signal) {
    fail(signal == SIGABRT ? "A container was empty, an index was out of range, or an assertion failed."
                           : "It reached the end of the function with no return.");
}

std::vector<Case> read_cases() {
    std::set_terminate(report_exception);
    std::signal(SIGABRT, report_signal);
    std::signal(SIGILL, report_signal);
#ifdef SIGTRAP
    std::signal(SIGTRAP, report_signal);
#endif
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cerr.rdbuf(std::cout.rdbuf());
    std::cin >> part >> most_kept;
    std::vector<Case> cases;
    for (int first, second, budget, count; std::cin >> first >> second >> budget >> count;) {
        cases.push_back({first, second, budget});
        for (int start, end, cost; count > 0 && std::cin >> start >> end >> cost; count--) {
            cases.back().jumps[start] = end;
            cases.back().edges[start].emplace_back(end, cost);
        }
    }
    return cases;
}

// The cases are read before any of the student's global objects can take the input.
std::vector<Case> cases = read_cases();

std::string describe(long long number) { return "number " + std::to_string(number); }

template <class Numbers, class = typename Numbers::value_type>
std::string describe(const Numbers& numbers) {
    std::string text = "list";
    int count = 0;
    for (long long number : numbers) {
        if (++count <= most_kept) text += " " + std::to_string(number);
    }
    return text;
}

void answer_each_case(const char* name, std::string (*call)(Case&)) {
    if (part != name) return;
    for (Case& it : cases) {
        int calls = 0;
        it.edges_of = [&](int vertex) {
            if (++calls > it.budget) leave("= runaway\n");
            if (calls <= most_kept) write(std::to_string(vertex) + " ");
            return it.edges[vertex];
        };
        it.neighbours = [&](int vertex) {
            std::vector<int> ends;
            for (auto edge : it.edges_of(vertex)) ends.push_back(edge.first);
            return ends;
        };
        write("= " + call(it) + "\n");
    }
    leave("");
}

}  // namespace snl_tui

// A `main` of the student's own is renamed, and never called.
#define main student_main
#include "student_code.cpp"
#undef main
#undef int

#define SNL_TUI_ANSWER(name, last_argument)                                   \
    snl_tui::answer_each_case(#name, [](snl_tui::Case& it) {                  \
        return snl_tui::describe(name(it.first, it.second, it.last_argument)); \
    })

int main() {
#ifdef SNL_TUI_HAS_one_throw
    SNL_TUI_ANSWER(one_throw, jumps);
#endif
#ifdef SNL_TUI_HAS_fewest_edges
    SNL_TUI_ANSWER(fewest_edges, neighbours);
#endif
#ifdef SNL_TUI_HAS_shortest_route
    SNL_TUI_ANSWER(shortest_route, neighbours);
#endif
#ifdef SNL_TUI_HAS_least_cost
    SNL_TUI_ANSWER(least_cost, edges_of);
#endif
    snl_tui::leave("= missing\n");
}
