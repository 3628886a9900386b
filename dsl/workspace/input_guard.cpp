#include "dsl/workspace/input_guard.hpp"

#include "dsl/source/source.hpp"

namespace dust {
namespace {

// A terminal or a pipe may be both, since writing to it replaces nothing.
void refuse_if_same(const Files& files, const std::string& input, const std::string& output) {
    if (files.same_file(input, output) && files.kind_of(output) == Files::Kind::File) {
        throw InputError(output, msg("output.is-input"));
    }
}

}  // namespace

void InputGuard::add_input(const Files& files, const std::string& path) {
    // Standard input may be redirected from a file.
    const std::string input = path == kStandardInput ? "/dev/stdin" : path;
    const std::lock_guard lock(mutex_);
    inputs_.insert(input);
    for (const std::string& output : outputs_) {
        refuse_if_same(files, input, output);
    }
}

void InputGuard::add_output(const Files& files, const std::string& path) {
    check_output(files, path);
    const std::lock_guard lock(mutex_);
    outputs_.insert(path);
}

void InputGuard::check_output(const Files& files, const std::string& path) const {
    if (!files.exists(path)) {
        return;
    }
    const std::lock_guard lock(mutex_);
    for (const std::string& input : inputs_) {
        refuse_if_same(files, input, path);
    }
}

}  // namespace dust
