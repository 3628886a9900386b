#pragma once

#include "checkers/replay/suite.hpp"
#include "dustcheck/dustcheck.hpp"

// Between the public types and our own.
namespace dustcheck {

// No exception of our own types leaves the library.
template <class Work>
auto with_public_errors(const Work& work) {
    try {
        return work();
    } catch (const dust::InputError& error) {
        throw Error(error.report());
    }
}

// Each throws Error if there is no scenario.
dust::Suite suite_of_path(const std::string& path, const Options& options, bool keep_traces);
dust::Suite suite_of_text(const std::string& yaml, const Options& options, bool keep_traces);

Result public_result(const dust::Result& result);

}  // namespace dustcheck
