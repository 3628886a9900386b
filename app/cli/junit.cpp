#include "app/cli/junit.hpp"

#include <fmt/format.h>

#include <span>

#include "app/cli/results.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string junit_counts(std::span<const Result> results) {
    const auto count = [&](Status status) {
        return std::count_if(results.begin(), results.end(), [&](const Result& one) { return one.status == status; });
    };
    return fmt::format(R"(tests="{}" failures="{}" errors="{}")", results.size(), count(Status::Failed),
                       count(Status::Error));
}

std::string junit_case(const Result& result) {
    const std::string head =
        fmt::format(R"(    <testcase name="{0}" classname="{1}" file="{1}")",
                    xml_escaped(result.name.empty() ? result.file : result.name), xml_escaped(result.file));
    if (result.status == Status::Passed) {
        return head + "/>\n";
    }
    std::string text = result.failure ? failure_text(failure_of(result)) : "";
    for (const Diagnostic& error : result.errors) {
        text += report(error, reader_language());
    }
    return fmt::format("{0}>\n      <{1} type=\"{2}\" message=\"{3}\">{4}</{1}>\n    </testcase>\n", head,
                       result.failure ? "failure" : "error", result.failure ? word(result.failure->kind) : "bad-input",
                       xml_escaped(say(result.failure ? result.failure->message() : result.errors.front().message)),
                       xml_escaped(text));
}

}  // namespace

std::string to_junit(const Suite& suite) {
    std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"dustcheck\" {}>\n",
                                  junit_counts(suite.results));
    for (auto first = suite.results.begin(); first != suite.results.end();) {
        const auto end = std::find_if(first, suite.results.end(), [&](auto& one) { return one.file != first->file; });
        xml += fmt::format("  <testsuite name=\"{}\" {}>\n", xml_escaped(first->file), junit_counts({first, end}));
        for (; first != end; ++first) {
            xml += junit_case(*first);
        }
        xml += "  </testsuite>\n";
    }
    return xml + "</testsuites>\n";
}

}  // namespace dust
