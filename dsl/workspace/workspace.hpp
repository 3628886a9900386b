#pragma once

#include <memory>
#include <string>
#include <vector>

#include "dsl/source/warning_log.hpp"
#include "dsl/workspace/files.hpp"
#include "dsl/workspace/input_guard.hpp"
#include "dsl/workspace/log.hpp"

namespace dust {

// The files of one piece of work, and the warnings about them. It keeps no text that it has read, so it sees every
// change, but it knows which files those were, and writes over none. Copies share all this, and threads may share one.
class Workspace {
public:
    // On the disk.
    Workspace();
    explicit Workspace(std::shared_ptr<Files> files, Log log = {});

    Files& files() const { return *files_; }
    WarningLog& warnings() const { return *warnings_; }
    const Log& log() const { return log_; }

    // Each of these throws InputError for what cannot be read or written.
    std::shared_ptr<const Source> read(const std::string& path) const;
    std::string read_bytes(const std::string& path) const;
    // Text that is in no file, under a name such as "--why".
    std::shared_ptr<const Source> source_of(std::string name, std::string bytes) const;
    // Each path that is a folder gives way to the YAML files below it, sorted.
    std::vector<std::string> find_yaml_files(const std::vector<std::string>& paths) const;
    std::vector<std::shared_ptr<const Source>> read_all(const std::vector<std::string>& paths) const;
    void write(const std::string& path, std::string_view bytes) const;
    // Says that `path` will be written, so that a clash with an input is refused as soon as both are known.
    void expect_output(const std::string& path) const { guard_->add_output(*files_, path); }
    // The one way to write over an input, for when that is what the user asked for.
    void rewrite(const std::string& path, std::string_view bytes) const;

    // Why `path` cannot be found, with the likeliest slip among the files beside it.
    Message explain_missing(const std::string& path) const;

private:
    std::shared_ptr<Files> files_;
    std::shared_ptr<WarningLog> warnings_ = std::make_shared<WarningLog>();
    std::shared_ptr<InputGuard> guard_ = std::make_shared<InputGuard>();
    Log log_;
};

}  // namespace dust
