#pragma once

#include <filesystem>
#include <memory>

#include "dsl/workspace/files.hpp"

namespace dust {

// The files below one folder of a disk, by paths from that folder. Whatever leads out of it, through `..` or a link,
// is missing and cannot be written. The same goes for pipes and devices.
class ConfinedFiles : public Files {
public:
    // Throws InputError unless it is a folder.
    ConfinedFiles(std::shared_ptr<Files> disk, const std::string& folder);

    std::string folder() const { return root_.string(); }

    Kind kind_of(const std::string& path) const override;
    bool same_file(const std::string& one, const std::string& other) const override;
    std::vector<std::string> names_in(const std::string& folder) const override;
    // Links to folders are not followed.
    std::vector<std::string> yaml_files_below(const std::string& folder) const override;
    std::string read(const std::string& path) const override;
    void write(const std::string& path, std::string_view bytes) override;
    void make_folder(const std::string& path) override;

private:
    // With no link left in it; empty if it is not to be had.
    std::string on_disk(const std::string& path) const;
    template <class Work>
    auto with_path(const std::string& path, const Work& work) const;

    std::shared_ptr<Files> disk_;
    std::filesystem::path root_;
};

}  // namespace dust
