#include "app/cli/battle_flags.hpp"
#include "app/cli/command.hpp"
#include "app/cli/figure_flags.hpp"
#include "viz/diagrams/battle.hpp"
#include "viz/diagrams/chances.hpp"

namespace dust {
namespace {

class DrawBattleCommand : public Command {
public:
    void declare(Flags& flags) override {
        battle_.declare(flags);
        flags.toggle("--every-roll", every_roll_, "Give each miss an arrow of its own, however many states that makes");
        output_.declare(flags);
        declare_look(flags, look_);
        rules_.declare(flags);
    }

    Exit run() override {
        const SharedRules& rules = rules_.rules();
        const Matchup site = battle_.partial_matchup(*rules);
        const bool one_battle = battle_.has_units() || site.capital || site.centre || every_roll_;
        output_.write(to_dot(one_battle ? chance_diagram(rules, battle_.matchup(*rules), look_.language, every_roll_)
                                        : battle_diagram(*rules, battle_.kind(), look_.language),
                             look_.theme));
        return Exit::Held;
    }

private:
    BattleFlags battle_;
    bool every_roll_ = false;
    FigureOutput output_;
    Look look_;
    RulesFlag rules_;
};

const Registered<DrawBattleCommand> kDrawBattle(
    "draw battle", "Draw how a kind of battle goes, or one battle's states with their chances",
    "draw battle --attack tank=2 --defend tank=1 -o battle.svg");

}  // namespace
}  // namespace dust
