#include "dsl/workspace/memory_files.hpp"

#include <algorithm>
#include <filesystem>

#include "dsl/source/source.hpp"
#include "words/system_error.hpp"

namespace dust {
namespace {

// "a/../b/" is "b", and "." is "".
std::string normal_path(const std::string& path) {
    std::string normal = std::filesystem::path(path).lexically_normal().generic_string();
    if (normal.size() > 1 && normal.ends_with('/')) {
        normal.pop_back();
    }
    return normal == "." ? "" : normal;
}

std::vector<std::string> each_once(std::vector<std::string> names) {
    std::sort(names.begin(), names.end());
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

}  // namespace

MemoryFiles::MemoryFiles(const std::map<std::string, std::string>& files, std::shared_ptr<const Files> beneath)
    : beneath_(std::move(beneath)) {
    for (const auto& [path, bytes] : files) {
        files_[normal_path(path)] = bytes;
    }
}

std::vector<std::string> MemoryFiles::paths_below(const std::string& folder) const {
    const std::string prefix = (std::filesystem::path(normal_path(folder)) / "").generic_string();
    std::vector<std::string> paths;
    const std::lock_guard lock(mutex_);
    for (auto file = files_.lower_bound(prefix); file != files_.end() && file->first.starts_with(prefix); ++file) {
        if (!prefix.empty() || !file->first.starts_with('/')) {
            paths.push_back(file->first.substr(prefix.size()));
        }
    }
    return paths;
}

Files::Kind MemoryFiles::kind_of(const std::string& path) const {
    if (const std::lock_guard lock(mutex_); files_.contains(normal_path(path))) {
        return Kind::File;
    }
    return !paths_below(path).empty() && !path.empty() ? Kind::Folder
           : beneath_                                  ? beneath_->kind_of(path)
                                                       : Kind::Missing;
}

bool MemoryFiles::same_file(const std::string& one, const std::string& other) const {
    return (normal_path(one) == normal_path(other) && exists(one)) || (beneath_ && beneath_->same_file(one, other));
}

std::vector<std::string> MemoryFiles::names_in(const std::string& folder) const {
    std::vector<std::string> names = beneath_ ? beneath_->names_in(folder) : std::vector<std::string>{};
    for (const std::string& path : paths_below(folder)) {
        names.push_back(path.substr(0, path.find('/')));
    }
    std::erase(names, "");
    return each_once(std::move(names));
}

std::vector<std::string> MemoryFiles::yaml_files_below(const std::string& folder) const {
    const bool also_beneath = beneath_ && beneath_->kind_of(folder) == Kind::Folder;
    std::vector<std::string> files = also_beneath ? beneath_->yaml_files_below(folder) : std::vector<std::string>{};
    for (const std::string& path : paths_below(folder)) {
        if (is_yaml_name(path) && ('/' + path).find("/.") == std::string::npos) {
            files.push_back((std::filesystem::path(folder) / path).string());
        }
    }
    return each_once(std::move(files));
}

std::string MemoryFiles::read(const std::string& path) const {
    if (const std::lock_guard lock(mutex_); files_.contains(normal_path(path))) {
        return files_.at(normal_path(path));
    }
    if (!beneath_) {
        throw InputError(path, msg("file.cannot-read", {{"reason", system_reason(exists(path) ? EISDIR : ENOENT)}}));
    }
    return beneath_->read(path);
}

void MemoryFiles::write(const std::string& path, std::string_view bytes) {
    if (kind_of(path) == Kind::Folder) {
        throw InputError(path, msg("file.cannot-write", {{"reason", system_reason(EISDIR)}}));
    }
    const std::lock_guard lock(mutex_);
    files_[normal_path(path)] = bytes;
}

void MemoryFiles::make_folder(const std::string& path) {
    if (kind_of(path) == Kind::File) {
        throw InputError(path, msg("file.cannot-make-folder", {{"reason", system_reason(ENOTDIR)}}));
    }
    const std::lock_guard lock(mutex_);
    files_.try_emplace((normal_path(path).empty() ? "." : normal_path(path)) + '/');
}

}  // namespace dust
