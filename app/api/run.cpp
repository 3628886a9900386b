#include <algorithm>

#include "app/api/bridge.hpp"
#include "app/requests/several_rulesets.hpp"
#include "words/text.hpp"

namespace dustcheck {

std::string version() {
    return DUSTCHECK_VERSION;
}

std::string text_of(const std::vector<dust::Diagnostic>& diagnostics, const dust::Language& language) {
    std::string text;
    for (const dust::Diagnostic& diagnostic : diagnostics) {
        text += dust::report(diagnostic, language);
    }
    return text;
}

dust::Context context_for(const Options& options) {
    const std::optional<dust::Language> language =
        options.language.empty() ? dust::Language() : dust::Language::called(options.language);
    if (!language) {
        throw Error(
            text_of({{dust::unknown_word(dust::msg("noun.language"), options.language, dust::Language::codes())}}, {}));
    }
    dust::Context context{.language = *language, .strict = options.strict};
    if (!options.files.empty()) {
        context.files = std::make_shared<dust::MemoryFiles>(options.files, context.files);
    }
    return context;
}

Options with_text(Options options, const std::string& yaml) {
    options.files[kTextName] = yaml;
    return options;
}

dust::RunRequest run_request(const std::string& path, const Options& options) {
    std::string rules = options.rules;
    for (const std::string& name : options.more_rules) {
        dust::add_ruleset_name(rules, name);
    }
    return {{.paths = {path}, .filter = options.filter, .rules = rules}};
}

Result public_result(const dust::Result& result, const dust::Language& language) {
    Result shown;
    shown.name = result.name;
    shown.file = result.file;
    if (result.failure) {
        shown.status = Status::Failed;
        shown.step = result.failure->step;
        shown.line = result.failure->place.line;
        shown.rules = result.failure->rules();
        shown.message =
            result.file + ':' + std::to_string(shown.line) + ": " + language(result.failure->message()) + '\n';
    } else if (!result.errors.empty()) {
        shown.status = Status::BadInput;
        shown.line = result.errors.front().location.range.line;
        shown.message = text_of(result.errors, language);
    }
    return shown;
}

Report check(const std::string& path, const Options& options) {
    const dust::Context context = context_for(options);
    dust::Answer<dust::RunReport> answer = dust::ask(run_request(path, options), context);
    Report report;
    for (const dust::Diagnostic& warning : answer.warnings) {
        const dust::Location& at = warning.location;
        report.warnings.push_back(
            {warning.code(), context.language(warning.message), at.file, at.range.line, at.range.column});
    }
    const dust::Suite suite = report_of(std::move(answer), context).suite;
    for (const dust::Result& result : suite.results) {
        report.results.push_back(public_result(result, context.language));
    }
    return report;
}

std::vector<Result> run(const std::string& path, const Options& options) {
    return check(path, options).results;
}

std::vector<Result> run_text(const std::string& yaml, const Options& options) {
    return run(kTextName, with_text(options, yaml));
}

}  // namespace dustcheck
