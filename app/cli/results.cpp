#include "app/cli/results.hpp"

#include <fmt/format.h>

#include <sstream>

#include "words/text.hpp"

namespace dust {

std::string failure_text(const LocatedFailure& located_failure) {
    const auto& [failure, location] = located_failure;
    std::string text = located(location, say(failure.headline()));
    for (const std::string& line : failure.details(reader_language())) {
        text += wrapped("  " + line, 6);
    }
    return text;
}

void print_lines(std::span<const ReportLine> lines) {
    constexpr std::array kStyles{Style::Plain, Style::Good, Style::Bad, Style::Strong};
    for (const auto& [text, tone, depth] : lines) {
        depth ? print(wrapped(std::string(2 * *depth, ' ') + say(text), 2 * *depth + 4))
              : print_line(text, kStyles[index_of(tone)]);
    }
}

void print_actions(const std::vector<Message>& actions) {
    for (std::size_t i = 0; i < actions.size(); ++i) {
        print_line(fmt::format("  {:>3}. {}", i + 1, say(actions[i])));
    }
}

void print_yaml(const std::string& yaml, int indent) {
    std::istringstream stream(yaml);
    for (std::string line; std::getline(stream, line);) {
        print_line(std::string(indent, ' ') + line);
    }
}

void print_saved(const SavedFile& saved, const Message& written) {
    if (saved.path.empty()) {
        print_line(msg("output.unwritten"));
        print_yaml(saved.yaml, 0);
    } else {
        print_line(written);
    }
}

void print_rulings(const std::vector<Ruling>& rulings) {
    std::vector<std::string> lines;
    for (const Ruling& ruling : rulings) {
        append_lines(ruling, reader_language(), lines);
    }
    for (const std::string& line : lines) {
        print(wrapped("  " + line, 6));
    }
}

void print_coverage(const CoverageTable& coverage) {
    const auto row_of = [](const std::string& id, const std::string& applied, const std::string& refused) {
        return left_aligned(id, 30) + right_aligned(applied, 12) + right_aligned(refused, 12);
    };
    print_line(row_of(say(msg("noun.rule")), say(msg("coverage.applied")), say(msg("coverage.refused"))),
               Style::Strong);
    for (const CoverageTable::Row& row : coverage.rows()) {
        print_line(
            row_of(row.id, std::to_string(row.counts.applied), row.refuses ? std::to_string(row.counts.refused) : "-") +
            (row.switched_on ? "" : "  " + say(msg("coverage.off"))));
    }
    print_never_reached(coverage);
}

void print_never_reached(const CoverageTable& coverage) {
    const auto print_unless_empty = [](const std::vector<std::string>& ids, const Message& line) {
        print(ids.empty() ? "" : wrapped(say(line), 2));
    };
    const std::vector<std::string> idle = coverage.never_refused();
    const std::vector<std::string> zero = coverage.always_zero();
    const std::vector<std::string> missed = coverage.never_reached();
    print_unless_empty(missed, msg("coverage.never-reached", {{"rules", comma_list(missed)}}));
    print_unless_empty(idle, msg("coverage.never-refused", {{"rules", comma_list(idle)}}));
    print_unless_empty(zero, msg("coverage.always-zero", {{"rules", comma_list(zero)}}));
    const std::vector<std::string> inert = coverage.never_took_effect();
    print_unless_empty(inert, msg("coverage.never-took-effect", {{"rules", comma_list(inert)}}));
    if (missed.empty() && idle.empty() && inert.empty()) {
        print_line(msg("coverage.all-reached"));
    }
}

}  // namespace dust
