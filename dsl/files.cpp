#include "dsl/files.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>

#include "dsl/limits.hpp"
#include "dsl/text.hpp"
#include "dsl/yaml/encoding.hpp"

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

void search_folder(const std::string& folder, std::vector<std::string>& files) {
    const auto first = std::ssize(files);
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        std::error_code unreadable;  // reported when the file is opened
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (is_yaml(entry->path()) && !entry->is_directory(unreadable) && !entry->is_other(unreadable)) {
            files.push_back(entry->path().string());
        }
    }
    if (error) {
        throw InputError(folder, "cannot search the folder: " + error.message());
    }
    std::sort(files.begin() + first, files.end());
}

bool write_bytes(const fs::path& path, std::string_view bytes) {
    File file(std::fopen(path.c_str(), "wb"), std::fclose);
    return file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
           std::fclose(file.release()) == 0;
}

}  // namespace

std::shared_ptr<const Source> read_source(const std::string& path) {
    if (path == "-") {
        return decode("<stdin>", read_bytes(stdin, "<stdin>"));
    }
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) {
        throw InputError(path, errno == ENOENT ? explain_missing(path) : "cannot open the file: " + last_error());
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
    std::vector<std::string> siblings;
    std::error_code error;
    for (fs::directory_iterator entry(path.has_parent_path() ? path.parent_path() : ".", error), end;
         !error && entry != end; entry.increment(error)) {
        siblings.push_back(entry->path().filename().string());
    }
    std::sort(siblings.begin(), siblings.end());
    const std::vector<std::string_view> names(siblings.begin(), siblings.end());
    const Suggestion nearest = nearest_word(path.filename().string(), names);
    return fmt::format("there is no file '{}'{}", path.string(),
                       nearest.close ? fmt::format("; did you mean {}?", in_quotes(nearest.word)) : "");
}

void write_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    if (fs::is_other(path, error)) {
        // A device or a pipe cannot be replaced, only written to.
        if (!write_bytes(path, bytes)) {
            throw InputError(path.string(), "cannot write the file: " + last_error());
        }
        return;
    }
    const fs::path target = fs::is_symlink(path, error) && fs::exists(path, error) ? fs::canonical(path, error) : path;
    const fs::path draft = target.parent_path() / fmt::format(".dustcheck-{}.part", getpid());
    if (!write_bytes(draft, bytes) || std::rename(draft.c_str(), target.c_str()) != 0) {
        const std::string reason = errno == ENOENT ? "its folder does not exist" : last_error();
        fs::remove(draft, error);
        throw InputError(path.string(), "cannot write the file: " + reason);
    }
}

}  // namespace dust
