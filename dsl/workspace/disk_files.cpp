#include "dsl/workspace/disk_files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <deque>
#include <filesystem>
#include <set>

#include "dsl/source/limits.hpp"
#include "dsl/source/source.hpp"
#include "words/system_error.hpp"

namespace dust {
namespace {

namespace fs = std::filesystem;

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

std::string read_bytes(std::FILE* file, const std::string& name) {
    std::string bytes;
    std::array<char, 1 << 14> chunk{};
    // Reading stops just past the limit, which is enough for the file to be refused.
    for (std::size_t count = 1; count > 0 && bytes.size() <= kMaxFileBytes; bytes.append(chunk.data(), count)) {
        count = std::fread(chunk.data(), 1, chunk.size(), file);
    }
    if (std::ferror(file) != 0) {
        throw InputError(name, msg("file.cannot-read", {{"reason", system_reason(errno)}}));
    }
    return bytes;
}

// Following such a link would search all that lies beside the folder too.
bool leads_above(const fs::path& link, const fs::path& folder) {
    std::error_code error;
    return (fs::canonical(folder, error) / "").native().starts_with((fs::canonical(link, error) / "").native());
}

}  // namespace

std::vector<std::string> DiskFiles::yaml_files_below(const std::string& root) const {
    std::vector<std::string> files;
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
                if (is_yaml_name(entry->path().string()) && !entry->is_other(unreadable)) {
                    files.push_back(entry->path().string());
                }
            } else if (!entry->is_symlink(unreadable)) {
                folders.push_back(entry->path());
            } else if (!leads_above(entry->path(), root)) {
                links.insert(entry->path());
            }
        }
        if (error) {
            throw InputError(folder.string(), msg("file.cannot-search", {{"reason", system_reason(error.value())}}));
        }
    }
    return files;
}

Files::Kind DiskFiles::kind_of(const std::string& path) const {
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    // What cannot even be looked at is there for all we know, and reading it will say why not.
    if (status.type() == fs::file_type::not_found || error == std::errc::too_many_symbolic_link_levels) {
        return fs::is_symlink(path, error) ? Kind::BrokenLink : Kind::Missing;
    }
    return fs::is_regular_file(status) ? Kind::File : fs::is_directory(status) ? Kind::Folder : Kind::Other;
}

bool DiskFiles::is_link(const std::string& path) const {
    std::error_code error;
    return fs::is_symlink(path, error);
}

bool DiskFiles::same_file(const std::string& one, const std::string& other) const {
    std::error_code error;
    return fs::equivalent(one, other, error);
}

std::vector<std::string> DiskFiles::names_in(const std::string& folder) const {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        names.push_back(entry->path().filename().string());
    }
    return names;
}

std::string DiskFiles::read(const std::string& path) const {
    if (path == kStandardInput) {
        return read_bytes(stdin, std::string(kStandardInputName));
    }
    const File file(std::fopen(path.c_str(), "rb"), std::fclose);
    if (!file) {
        throw InputError(path, msg("file.cannot-read", {{"reason", system_reason(errno)}}));
    }
    return read_bytes(file.get(), path);
}

void DiskFiles::make_folder(const std::string& path) {
    if (std::error_code error; !fs::create_directories(path, error) && error) {
        throw InputError(path, msg("file.cannot-make-folder", {{"reason", system_reason(error.value())}}));
    }
}

}  // namespace dust
