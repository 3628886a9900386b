#include "dsl/workspace/files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <deque>
#include <set>

#include "dsl/source/limits.hpp"
#include "dsl/yaml/encoding.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string last_error() {
    return std::generic_category().message(errno);
}

std::string read_bytes(std::FILE* file, const std::string& name) {
    std::string bytes;
    std::array<char, 1 << 14> chunk{};
    while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), file)) {
        bytes.append(chunk.data(), count);
        if (bytes.size() > kMaxFileBytes) {
            throw InputError(name, fmt::format("the file is larger than the limit of {} MiB", kMaxFileBytes >> 20));
        }
    }
    if (std::ferror(file) != 0) {
        throw InputError(name, "cannot read the file: " + last_error());
    }
    return bytes;
}

bool is_yaml(const fs::path& path) {
    return same_word(path.extension().string(), ".yaml") || same_word(path.extension().string(), ".yml");
}

// Following such a link would search all that lies beside the folder too.
bool leads_above(const fs::path& link, const fs::path& folder) {
    std::error_code error;
    return (fs::canonical(folder, error) / "").native().starts_with((fs::canonical(link, error) / "").native());
}

void search_folder(const std::string& root, std::vector<std::string>& files) {
    const auto first = std::ssize(files);
    std::deque<fs::path> folders{root};
    std::set<fs::path> links;  // followed last and in order, so that a folder goes by its own name if it can
    std::set<fs::path> searched;
    while (!folders.empty() || !links.empty()) {
        if (folders.empty()) {
            folders.push_back(links.extract(links.begin()).value());
        }
        const fs::path folder = std::move(folders.front());
        folders.pop_front();
        std::error_code error;
        if (!searched.insert(fs::canonical(folder, error)).second && !error) {
            continue;
        }
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
            std::error_code unreadable;  // reported when the file is opened
            if (entry->path().filename().native().starts_with('.')) {
                continue;
            }
            if (!entry->is_directory(unreadable)) {
                if (is_yaml(entry->path()) && !entry->is_other(unreadable)) {
                    files.push_back(entry->path().string());
                }
            } else if (!entry->is_symlink(unreadable)) {
                folders.push_back(entry->path());
            } else if (!leads_above(entry->path(), root)) {
                links.insert(entry->path());
            }
        }
        if (error) {
            throw InputError(folder.string(), "cannot search the folder: " + error.message());
        }
    }
    std::sort(files.begin() + first, files.end());
}

}  // namespace

std::shared_ptr<const Source> read_source(const std::string& path) {
    if (path == "-") {
        return decode("<stdin>", read_bytes(stdin, "<stdin>"));
    }
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) {
        throw InputError(
            path, errno == ENOENT || errno == ELOOP ? explain_missing(path) : "cannot open the file: " + last_error());
    }
    return decode(path, read_bytes(file.get(), path));
}

std::vector<std::string> find_yaml_files(const std::vector<std::string>& paths) {
    std::vector<std::string> files;
    for (const std::string& path : paths) {
        std::error_code unreadable;
        if (path != "-" && fs::is_directory(path, unreadable)) {
            search_folder(path, files);
        } else {
            files.push_back(path);
        }
    }
    return files;
}

std::string explain_missing(const fs::path& path) {
    std::error_code error;
    if (fs::is_symlink(path, error)) {
        return fmt::format("'{}' is a symbolic link that leads nowhere, or round in a loop", path.string());
    }
    std::vector<std::string> siblings;
    for (fs::directory_iterator entry(path.has_parent_path() ? path.parent_path() : ".", error), end;
         !error && entry != end; entry.increment(error)) {
        siblings.push_back(entry->path().filename().string());
    }
    std::sort(siblings.begin(), siblings.end());
    const std::vector<std::string_view> names(siblings.begin(), siblings.end());
    const Suggestion nearest = nearest_word(path.filename().string(), names);
    return fmt::format("there is no file '{}'{}", shortened(path.string(), 400),
                       nearest.close ? fmt::format("; did you mean {}?", in_quotes(nearest.word)) : "");
}

void make_folder(const fs::path& path) {
    if (std::error_code error; !fs::create_directories(path, error) && error) {
        throw InputError(path.string(), "cannot make the folder: " + error.message());
    }
}

}  // namespace dust
