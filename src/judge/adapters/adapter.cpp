// Speaks the judge's line protocol for the class SNAKELINE_CLASS of solution.cpp.
// The solution comes last, so that its macros and names cannot reach this code.
#include "preloaded.h"
#include <csignal>
#include <unistd.h>
#ifdef __linux__
#include <sys/resource.h>
#endif

namespace snakeline {

// Room for a bit for each cell of the largest board, but not for a byte.
const long MOST_BYTES = 80'000'000;

// Fixed in size, since memory may have run out by the time it is written.
char answer[200'000];
size_t length = 0;

void add(const char* text) {
    for (; *text && length < sizeof answer - 1; text++) {
        answer[length++] = *text == '\n' ? ' ' : *text;
    }
}

void send(const char* fault = nullptr) {
    if (fault) {
        add(" ! ");
        add(fault);
    }
    answer[length++] = '\n';
    for (long sent = 0, more = 1; sent < long(length) && more > 0; sent += more) {
        more = write(1, answer + sent, length - sent);
    }
}

// Nothing can be trusted after a crash, so the judge starts the program again.
void crashed(int signal) {
    send(signal == SIGABRT   ? "the program was aborted"
         : signal == SIGSEGV ? "a bad pointer was followed, or the stack overflowed"
         : signal == SIGFPE  ? "a number was divided by zero"
                             : "an array was indexed out of bounds, or a return is missing");
    _exit(1);
}

template <class Game>
std::unique_ptr<Game> make(int width, int height, std::vector<std::vector<int>>& food,
                           std::vector<std::pair<int, int>>& pairs) {
    // The problem once gave the food as pairs.
    if constexpr (requires { Game(width, height, food); }) {
        return std::unique_ptr<Game>(new Game(width, height, food));
    } else {
        static_assert(requires { Game(width, height, pairs); },
                      "the class needs a public SnakeGame(int width, int height, vector<vector<int>>& food)");
        return std::unique_ptr<Game>(new Game(width, height, pairs));
    }
}

template <class Game>
void play(std::istream& request) {
    int width, height, count;
    request >> width >> height >> count;
    std::vector<std::vector<int>> food;
    std::vector<std::pair<int, int>> pairs(count);
    for (auto& [row, column] : pairs) {
        request >> row >> column;
        food.push_back({row, column});
    }
    std::string moves;
    request >> moves;
    auto game = make<Game>(width, height, food, pairs);
    for (char letter : moves) {
        std::string direction(1, letter);
        long long score;
        if constexpr (requires { game->move(letter); }) score = game->move(letter);
        else score = game->move(direction);
        add((" " + std::to_string(score)).c_str());
    }
}

template <class Game>
int serve() {
#ifdef __linux__
    rlimit limit = {MOST_BYTES, MOST_BYTES};
    setrlimit(RLIMIT_DATA, &limit);
#endif
    // One unbuffered stream keeps prints in order, and gets them out before a crash.
    dup2(1, 2);
    setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    for (int signal : {SIGABRT, SIGSEGV, SIGFPE, SIGILL}) std::signal(signal, crashed);
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream request(line);
        length = 0;
        add("@scores");
        try {
            play<Game>(request);
            send();
        } catch (const std::exception& error) {
            send(error.what());
        } catch (...) {
            send("it threw something that is no exception");
        }
    }
    return 0;
}

int start();

}  // namespace snakeline

int main() { return snakeline::start(); }

using namespace std;
#define main snakeline_unused_main
#include "solution.cpp"
#undef int

int snakeline::start() { return serve<class ::SNAKELINE_CLASS>(); }
