#include "app/cli/odds_text.hpp"
#include "app/cli/shared_flags.hpp"
#include "words/parse_number.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

class OddsCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_moment(flags, request_.moment, false, msg("flag.odds-file"));
        declare_battle(flags, request_.battle);
        flags.one_of("--policy", kWords<Policy>, msg("flag.policy"),
                     [this](int index) { request_.tactics.policy = static_cast<Policy>(index); });
        flags.toggle("--retreats", request_.tactics.retreats, msg("flag.retreats"));
        flags.custom("--worth", "N", msg("flag.worth"), [this](const std::string& text) { set_worth(text); });
        flags.toggle("--attacks", attacks_, msg("flag.attacks"));
        flags.text("--table", "UNIT", table_, msg("flag.table"));
        flags.number("--size", size_, 1, OddsTableRequest::kLargest,
                     msg("flag.size", {{"usual", OddsTableRequest().size}}));
        declare_rules(flags, request_.moment.rules);
        declare_format(flags, format_);
        declare_jobs(flags, jobs_);
    }

    Exit run() override {
        if (size_ && table_.empty()) {
            throw UsageError{msg("usage.size-alone")};
        }
        if (has_worth_ && !request_.tactics.retreats) {
            throw UsageError{msg("usage.worth-alone")};
        }
        if (attacks_) {
            return ask_and_print(attacks_request(), format_, print_attacks);
        }
        return table_.empty() ? ask_and_print(request_, format_, print_odds)
                              : ask_and_print(table_request(), format_, print_odds_table);
    }

private:
    void set_worth(const std::string& text) {
        constexpr int kMostWorth = 1'000'000;
        double& worth = request_.tactics.worth;
        if (parse_number(trimmed(text), worth) != std::errc{} || !(worth >= 0 && worth <= kMostWorth)) {
            throw UsageError{msg("usage.worth", {{"most", Grouped{kMostWorth}}, {"text", in_quotes(text)}})};
        }
        has_worth_ = true;
    }

    AttacksRequest attacks_request() const {
        const BattleSelection& battle = request_.battle;
        if (request_.moment.path.empty() || battle.has_units() || battle.kind || battle.capital || battle.centre ||
            !table_.empty()) {
            throw UsageError{msg("usage.attacks")};
        }
        return {request_.moment, request_.tactics, jobs_};
    }

    OddsTableRequest table_request() const {
        if (!request_.moment.path.empty() || request_.moment.names_step()) {
            throw UsageError{request_.moment.path.empty() ? msg("odds.step-without-file")
                                                          : msg("odds.file-with-battle")};
        }
        const std::vector<std::string_view> names = comma_separated(table_);
        if (names.size() > kSides.size()) {
            throw UsageError{msg("usage.table")};
        }
        return {{std::string(names.front()), std::string(names.back())},
                size_.value_or(OddsTableRequest().size),
                request_.battle,
                request_.tactics,
                request_.moment.rules,
                jobs_};
    }

    OddsRequest request_;
    bool has_worth_ = false;
    bool attacks_ = false;
    std::string table_;
    std::optional<int> size_;
    Format format_ = Format::Text;
    int jobs_ = 1;
};

const Registered<OddsCommand> kOdds("odds", msg("command.odds"), "odds --attack tank=3,mech=1 --defend tank=2");

}  // namespace

}  // namespace dust
