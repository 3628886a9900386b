#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace dust {

// Where documents are kept. Threads may share one. Each function throws InputError when it cannot do as asked.
class Files {
public:
    // Through any symbolic link.
    enum class Kind : std::uint8_t { Missing, BrokenLink, File, Folder, Other };

    virtual ~Files() = default;

    virtual Kind kind_of(const std::string& path) const = 0;
    virtual bool is_link(const std::string& /*path*/) const { return false; }
    virtual bool same_file(const std::string& one, const std::string& other) const = 0;
    // What is directly in a folder; nothing if it cannot be listed.
    virtual std::vector<std::string> names_in(const std::string& folder) const = 0;
    // The paths of the YAML files at any depth, in any order. Hidden ones are left out.
    virtual std::vector<std::string> yaml_files_below(const std::string& folder) const = 0;

    virtual std::string read(const std::string& path) const = 0;
    // Whole or not at all.
    virtual void write(const std::string& path, std::string_view bytes) = 0;
    // With its parents, unless it is there.
    virtual void make_folder(const std::string& path) = 0;

    bool exists(const std::string& path) const { return kind_of(path) > Kind::BrokenLink; }
};

// The path that stands for standard input, and its name in messages.
inline constexpr std::string_view kStandardInput = "-";
inline constexpr std::string_view kStandardInputName = "<stdin>";

bool is_yaml_name(const std::string& path);

}  // namespace dust
