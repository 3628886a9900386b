#include "dsl/workspace/confined_files.hpp"

#include "dsl/source/source.hpp"

namespace dust {

ConfinedFiles::ConfinedFiles(std::shared_ptr<Files> disk, const std::string& folder) : disk_(std::move(disk)) {
    std::error_code error;
    root_ = std::filesystem::canonical(folder, error);
    if (error || disk_->kind_of(root_.string()) != Kind::Folder) {
        throw InputError(folder, msg("file.not-a-folder"));
    }
}

std::string ConfinedFiles::on_disk(const std::string& path) const {
    // Part by part, since `weakly_canonical` follows no link after a part that is missing.
    const std::filesystem::path wanted = std::filesystem::path(path).lexically_normal();
    std::filesystem::path found = root_;
    for (const std::filesystem::path& part : wanted) {
        std::error_code error;
        found /= part;
        if (std::filesystem::exists(std::filesystem::symlink_status(found, error))) {
            found = std::filesystem::canonical(found, error);
        }
        if (const std::filesystem::path inside = found.lexically_relative(root_);
            inside.empty() || *inside.begin() == "..") {
            return {};
        }
    }
    return path.find('\0') != std::string::npos || disk_->kind_of(found.string()) == Kind::Other ? "" : found.string();
}

template <class Work>
auto ConfinedFiles::with_path(const std::string& path, const Work& work) const {
    const std::string found = on_disk(path);
    if (found.empty()) {
        throw InputError(path, msg("file.outside-folder"));
    }
    try {
        return work(found);
    } catch (const InputError& error) {
        throw InputError(path, error.first().message);
    }
}

Files::Kind ConfinedFiles::kind_of(const std::string& path) const {
    const std::string found = on_disk(path);
    return found.empty() ? Kind::Missing : disk_->kind_of(found);
}

bool ConfinedFiles::same_file(const std::string& one, const std::string& other) const {
    return exists(one) && on_disk(one) == on_disk(other);
}

std::vector<std::string> ConfinedFiles::names_in(const std::string& folder) const {
    return exists(folder) ? disk_->names_in(on_disk(folder)) : std::vector<std::string>();
}

std::vector<std::string> ConfinedFiles::yaml_files_below(const std::string& folder) const {
    std::vector<std::string> files;
    for (const std::string& name : names_in(folder)) {
        const std::string path = (std::filesystem::path(folder) / name).string();
        const Kind kind = name.starts_with('.') ? Kind::Missing : kind_of(path);
        if (kind == Kind::File && is_yaml_name(name)) {
            files.push_back(path);
        } else if (kind == Kind::Folder && !disk_->is_link(on_disk(folder) + '/' + name)) {
            const std::vector<std::string> below = yaml_files_below(path);
            files.insert(files.end(), below.begin(), below.end());
        }
    }
    return files;
}

std::string ConfinedFiles::read(const std::string& path) const {
    return with_path(path, [&](const std::string& found) { return disk_->read(found); });
}

void ConfinedFiles::write(const std::string& path, std::string_view bytes) {
    with_path(path, [&](const std::string& found) { disk_->write(found, bytes); });
}

void ConfinedFiles::make_folder(const std::string& path) {
    with_path(path, [&](const std::string& found) { disk_->make_folder(found); });
}

}  // namespace dust
