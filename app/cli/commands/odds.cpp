#include "app/cli/odds_text.hpp"
#include "app/cli/shared_flags.hpp"

namespace dust {
namespace {

class OddsCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_moment(flags, request_.moment, false, msg("flag.odds-file"));
        declare_battle(flags, request_.battle);
        flags.one_of("--policy", kWords<Policy>, msg("flag.policy"),
                     [this](int index) { request_.policy = static_cast<Policy>(index); });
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
        return table_.empty() ? ask_and_print(request_, format_, print_odds)
                              : ask_and_print(table_request(), format_, print_odds_table);
    }

private:
    OddsTableRequest table_request() const {
        if (!request_.moment.path.empty() || request_.moment.step) {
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
                request_.policy,
                request_.moment.rules,
                jobs_};
    }

    OddsRequest request_;
    std::string table_;
    std::optional<int> size_;
    Format format_ = Format::Text;
    int jobs_ = 1;
};

const Registered<OddsCommand> kOdds("odds", msg("command.odds"), "odds --attack tank=3,mech=1 --defend tank=2");

}  // namespace

}  // namespace dust
