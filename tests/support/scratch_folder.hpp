#pragma once

#include <string>
#include <vector>

namespace dust {

// Below the checkout, and below the build folder.
std::string source_path(const std::string& relative);
std::string binary_path(const std::string& relative);

// The C++ and TypeScript files below a folder, by their paths in the checkout. Those of npm's packages are left out.
std::vector<std::string> source_files(const std::string& folder);

// Empty if there is no such file.
std::string read_whole(const std::string& path);

struct Ran {
    int exit = 0;  // 128 and up for a signal
    std::string out;
    std::string err;
};

// A temporary folder to run the program in.
class ScratchFolder {
public:
    ScratchFolder();
    ~ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    std::string path(const std::string& relative) const { return root_ + '/' + relative; }
    // Makes the folders too. Returns the whole path.
    std::string write(const std::string& relative, const std::string& text) const;
    std::string read(const std::string& relative) const { return read_whole(path(relative)); }
    bool has(const std::string& relative) const;

    // A shell command in this folder, with `dustcheck` on the PATH and the checkout in $SOURCE.
    Ran shell(const std::string& command) const;
    Ran dustcheck(const std::string& arguments) const { return shell("dustcheck " + arguments); }

private:
    std::string root_;
};

}  // namespace dust
