#include <algorithm>
#include <cstdio>

#include "dustcheck/dustcheck.hpp"

// As much of `dustcheck run` as dustcheck_add_scenarios needs, with the same exit codes.
int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    dustcheck::Options options;
    std::size_t next = 2;
    for (; next + 1 < arguments.size() && arguments[next] == "--rules"; next += 2) {
        options.more_rules.push_back(arguments[next + 1]);
    }
    if (next != arguments.size() || arguments[0] != "run") {
        std::fputs("usage: dustcheck_runner run PATH [--rules R]...\n", stderr);
        return 2;
    }
    try {
        int exit = 0;
        for (const auto& result : dustcheck::run(arguments[1], options)) {
            std::printf("%s  %s\n%s", result.passed() ? "pass" : "FAIL", result.name.c_str(), result.message.c_str());
            exit = std::max(exit, static_cast<int>(result.status));
        }
        return exit;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 2;
    }
}
