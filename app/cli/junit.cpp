#include "app/cli/junit.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <numeric>
#include <set>
#include <span>

#include "app/cli/results.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

std::string junit_counts(std::span<const Result> results) {
    const auto count = [&](Status status) {
        return std::count_if(results.begin(), results.end(), [&](const Result& one) { return one.status == status; });
    };
    const double seconds = std::accumulate(results.begin(), results.end(), 0.0,
                                           [](double sum, const Result& one) { return sum + one.seconds; });
    return fmt::format(R"(tests="{}" failures="{}" errors="{}" time="{:.3f}")", results.size(), count(Status::Failed),
                       count(Status::Error), seconds);
}

// Jenkins takes what follows the last dot for the class, and the rest for its package. So "club/v1.2/siege.yaml" is
// "club.v1_2.siege".
std::string junit_class(const std::string& file) {
    std::vector<std::string> parts;
    for (const auto& part : std::filesystem::path(file).lexically_normal().replace_extension().relative_path()) {
        std::string& name = parts.emplace_back(part.string());
        std::replace(name.begin(), name.end(), '.', '_');
    }
    return xml_escaped(joined(parts, "."));
}

// CI servers show the cases that share a class and a name as one, which can hide a failure.
class JunitNames {
public:
    std::string attributes_of(const Result& result) {
        const std::string in_class = junit_class(result.file);
        const std::string wanted = xml_escaped(result.name.empty() ? result.file : result.name);
        std::string name = wanted;
        for (int& uses = uses_[{in_class, wanted}]; !taken_.emplace(in_class, name).second;) {
            name = fmt::format("{} ({})", wanted, ++uses + 1);
        }
        return fmt::format(R"(name="{}" classname="{}")", name, in_class);
    }

private:
    std::set<std::pair<std::string, std::string>> taken_;
    std::map<std::pair<std::string, std::string>, int> uses_;
};

std::string junit_case(const Result& result, JunitNames& names) {
    const std::string head = fmt::format(R"(    <testcase {} file="{}" time="{:.3f}")", names.attributes_of(result),
                                         xml_escaped(result.file), result.seconds);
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
    JunitNames names;
    for (auto first = suite.results.begin(); first != suite.results.end();) {
        const auto end = std::find_if(first, suite.results.end(), [&](auto& one) { return one.file != first->file; });
        xml += fmt::format("  <testsuite name=\"{}\" {}>\n", xml_escaped(first->file), junit_counts({first, end}));
        for (; first != end; ++first) {
            xml += junit_case(*first, names);
        }
        xml += "  </testsuite>\n";
    }
    return xml + "</testsuites>\n";
}

}  // namespace dust
