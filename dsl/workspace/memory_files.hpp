#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "dsl/workspace/files.hpp"

namespace dust {

// Files in memory, by their paths. They may lie over others, which are then read where these have nothing, and are
// never written.
class MemoryFiles : public Files {
public:
    explicit MemoryFiles(const std::map<std::string, std::string>& files = {},
                         std::shared_ptr<const Files> beneath = nullptr);

    Kind kind_of(const std::string& path) const override;
    bool same_file(const std::string& one, const std::string& other) const override;
    std::vector<std::string> names_in(const std::string& folder) const override;
    std::vector<std::string> yaml_files_below(const std::string& folder) const override;
    std::string read(const std::string& path) const override;
    void write(const std::string& path, std::string_view bytes) override;
    void make_folder(const std::string& path) override;

private:
    // Relative to the folder.
    std::vector<std::string> paths_below(const std::string& folder) const;

    std::shared_ptr<const Files> beneath_;
    mutable std::mutex mutex_;
    std::map<std::string, std::string> files_;  // an empty folder is a path that ends with a slash
};

}  // namespace dust
