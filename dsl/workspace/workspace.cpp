#include "dsl/workspace/workspace.hpp"

#include <algorithm>
#include <filesystem>

#include "dsl/source/limits.hpp"
#include "dsl/workspace/disk_files.hpp"
#include "dsl/yaml/encoding.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string name_of_file(const std::string& path) {
    return path == kStandardInput ? std::string(kStandardInputName) : path;
}

void check_file_size(const std::string& name, const std::string& bytes) {
    if (bytes.size() > kMaxFileBytes) {
        throw InputError(name, msg("limit.file-size", {{"limit", kMaxFileBytes >> 20}}));
    }
}

}  // namespace

bool is_yaml_name(const std::string& path) {
    const std::string extension = std::filesystem::path(path).extension().string();
    return same_word(extension, ".yaml") || same_word(extension, ".yml");
}

Workspace::Workspace() : Workspace(std::make_shared<DiskFiles>()) {}

Workspace::Workspace(std::shared_ptr<Files> files, Log log) : files_(std::move(files)), log_(std::move(log)) {}

std::shared_ptr<const Source> Workspace::read(const std::string& path) const {
    return source_of(name_of_file(path), read_bytes(path));
}

std::string Workspace::read_bytes(const std::string& path) const {
    if (path != kStandardInput && !files_->exists(path)) {
        throw InputError(path, explain_missing(path));
    }
    guard_->add_input(*files_, path);
    std::string bytes = files_->read(path);
    log_.debug(msg("log.read", {{"path", path}, {"bytes", Grouped{std::ssize(bytes)}}}));
    check_file_size(name_of_file(path), bytes);
    return bytes;
}

std::shared_ptr<const Source> Workspace::source_of(std::string name, std::string bytes) const {
    check_file_size(name, bytes);
    return decode({std::move(name), std::move(bytes), warnings_});
}

std::vector<std::string> Workspace::find_yaml_files(const std::vector<std::string>& paths) const {
    std::vector<std::string> found;
    for (const std::string& path : paths) {
        if (path == kStandardInput || files_->kind_of(path) != Files::Kind::Folder) {
            found.push_back(path);
            continue;
        }
        std::vector<std::string> below = files_->yaml_files_below(path);
        log_.info(msg("log.found", {{"count", below.size()}, {"folder", path}}));
        std::sort(below.begin(), below.end());
        found.insert(found.end(), below.begin(), below.end());
    }
    for (const std::string& file : found) {
        guard_->add_input(*files_, file);
    }
    return found;
}

std::vector<std::shared_ptr<const Source>> Workspace::read_all(const std::vector<std::string>& paths) const {
    const std::vector<std::string> found = find_yaml_files(paths);
    std::vector<std::shared_ptr<const Source>> sources(found.size());
    std::transform(found.begin(), found.end(), sources.begin(), [&](const std::string& file) { return read(file); });
    return sources;
}

void Workspace::write(const std::string& path, std::string_view bytes) const {
    guard_->check_output(*files_, path);
    rewrite(path, bytes);
}

void Workspace::rewrite(const std::string& path, std::string_view bytes) const {
    files_->write(path, bytes);
    log_.debug(msg("log.wrote", {{"path", path}, {"bytes", Grouped{std::ssize(bytes)}}}));
}

Message Workspace::explain_missing(const std::string& path) const {
    if (files_->kind_of(path) == Files::Kind::BrokenLink) {
        return msg("file.broken-link", {{"path", path}});
    }
    const std::filesystem::path missing = path;
    std::vector<std::string> siblings =
        files_->names_in(missing.has_parent_path() ? missing.parent_path().string() : ".");
    std::sort(siblings.begin(), siblings.end());
    const std::vector<std::string_view> names(siblings.begin(), siblings.end());
    return with_hint(msg("file.missing", {{"path", shortened(path, 400)}}),
                     did_you_mean(missing.filename().string(), names));
}

}  // namespace dust
