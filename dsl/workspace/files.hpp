#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "dsl/source/source.hpp"

// Each of these throws InputError when the file system will not do as asked.
namespace dust {

// A file, or standard input for "-".
std::shared_ptr<const Source> read_source(const std::string& path);

// Each path that is a folder gives way to the YAML files below it, sorted. Hidden ones are left out, and a folder
// that links lead back to is searched once.
std::vector<std::string> find_yaml_files(const std::vector<std::string>& paths);

// Why `path` cannot be found, with the likeliest slip among the files beside it.
std::string explain_missing(const std::filesystem::path& path);

// With its parents, unless it is there.
void make_folder(const std::filesystem::path& path);

// Writes the file whole or not at all. One that is there already keeps its permissions.
void write_file(const std::filesystem::path& path, std::string_view bytes);

// Ends the process as soon as no file is half written. A signal handler may call it.
void exit_between_writes(int code);

}  // namespace dust
