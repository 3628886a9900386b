#include <fmt/format.h>

#include "app/api/bridge.hpp"
#include "dsl/yaml/encoding.hpp"

namespace dustcheck {
namespace {

template <class Open>
dust::Suite suite_of(const std::string& name, const Open& open, const Options& options, bool keep_traces) {
    return with_public_errors([&] {
        dust::DocumentLoader loader(options.rules.empty() ? nullptr
                                                          : dust::DocumentLoader().ruleset_named(options.rules));
        dust::Suite suite =
            dust::run_suite(std::vector{open()}, loader, {.filter = options.filter, .keep_traces = keep_traces});
        if (suite.results.empty()) {
            throw dust::InputError(name,
                                   suite.left_out > 0 ? "the filter selects no scenario" : "there is no scenario");
        }
        return suite;
    });
}

std::vector<Result> public_results(const dust::Suite& suite) {
    std::vector<Result> results(suite.results.size());
    std::transform(suite.results.begin(), suite.results.end(), results.begin(), public_result);
    return results;
}

}  // namespace

std::string version() {
    return DUSTCHECK_VERSION;
}

dust::Suite suite_of_path(const std::string& path, const Options& options, bool keep_traces) {
    return suite_of(
        path, [&] { return path; }, options, keep_traces);
}

dust::Suite suite_of_text(const std::string& yaml, const Options& options, bool keep_traces) {
    return suite_of(
        "<text>", [&] { return dust::decode("<text>", yaml); }, options, keep_traces);
}

Result public_result(const dust::Result& result) {
    Result shown;
    shown.name = result.name;
    shown.file = result.file;
    if (result.failure) {
        shown.status = Status::Failed;
        shown.step = result.failure->step;
        shown.line = result.failure->place.line;
        shown.rules = result.failure->rules();
        shown.message = fmt::format("{}:{}: {}\n", result.file, shown.line, result.failure->message());
    } else if (!result.errors.empty()) {
        shown.status = Status::BadInput;
        shown.line = result.errors.front().line();
        for (const dust::InputError& error : result.errors) {
            shown.message += error.report();
        }
    }
    return shown;
}

std::vector<Result> run(const std::string& path, const Options& options) {
    return public_results(suite_of_path(path, options, false));
}

std::vector<Result> run_text(const std::string& yaml, const Options& options) {
    return public_results(suite_of_text(yaml, options, false));
}

}  // namespace dustcheck
