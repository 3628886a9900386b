#include "tests/support/scratch_folder.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

namespace dust {
namespace {

std::string for_the_shell(const std::string& text) {
    std::string quoted = "'";
    for (const char byte : text) {
        quoted += byte == '\'' ? std::string("'\\''") : std::string(1, byte);
    }
    return quoted + '\'';
}

}  // namespace

std::string source_path(const std::string& relative) {
    return DUSTCHECK_SOURCE_DIR "/" + relative;
}

std::string binary_path(const std::string& relative) {
    return DUSTCHECK_BINARY_DIR "/" + relative;
}

std::vector<std::string> source_files(const std::string& folder) {
    std::vector<std::string> paths;
    for (std::filesystem::recursive_directory_iterator entry(source_path(folder)), end; entry != end; ++entry) {
        const std::string path = entry->path().string().substr(source_path("").size());
        if (path.ends_with("/node_modules")) {
            entry.disable_recursion_pending();
        } else if (path.ends_with(".cpp") || path.ends_with(".hpp") || path.ends_with(".ts") ||
                   path.ends_with(".tsx")) {
            paths.push_back(path);
        }
    }
    return paths;
}

std::string read_whole(const std::string& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

ScratchFolder::ScratchFolder() : root_(std::filesystem::temp_directory_path() / "dustcheck-test-XXXXXX") {
    if (mkdtemp(root_.data()) == nullptr) {
        throw std::runtime_error("cannot make " + root_);
    }
    root_ += "/work";
    std::filesystem::create_directory(root_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(std::filesystem::path(root_).parent_path(), ignored);
}

std::string ScratchFolder::write(const std::string& relative, const std::string& text) const {
    std::filesystem::create_directories(std::filesystem::path(path(relative)).parent_path());
    std::ofstream(path(relative), std::ios::binary) << text;
    return path(relative);
}

bool ScratchFolder::has(const std::string& relative) const {
    return std::filesystem::exists(path(relative));
}

Ran ScratchFolder::shell(const std::string& command) const {
    const std::string line = "cd " + for_the_shell(root_) + " && PATH=" + for_the_shell(DUSTCHECK_BINARY_DIR) +
                             ":\"$PATH\" SOURCE=" + for_the_shell(DUSTCHECK_SOURCE_DIR) + " bash -c " +
                             for_the_shell(command) + " </dev/null >../out 2>../err";
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"), read("../err")};
}

}  // namespace dust
