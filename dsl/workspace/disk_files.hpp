#pragma once

#include "dsl/workspace/files.hpp"

namespace dust {

// The machine's own files, and its standard input.
class DiskFiles : public Files {
public:
    Kind kind_of(const std::string& path) const override;
    bool is_link(const std::string& path) const override;
    bool same_file(const std::string& one, const std::string& other) const override;
    std::vector<std::string> names_in(const std::string& folder) const override;
    // A folder that links lead back to is searched once.
    std::vector<std::string> yaml_files_below(const std::string& folder) const override;
    std::string read(const std::string& path) const override;
    // Through a draft beside it. A file that is there already keeps its permissions. What is open already, such as
    // /dev/fd/1, is added to.
    void write(const std::string& path, std::string_view bytes) override;
    void make_folder(const std::string& path) override;
};

}  // namespace dust
