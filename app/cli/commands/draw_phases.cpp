#include "app/cli/command.hpp"
#include "app/cli/figure_flags.hpp"
#include "viz/diagrams/phases.hpp"

namespace dust {
namespace {

class DrawPhasesCommand : public Command {
public:
    void declare(Flags& flags) override {
        output_.declare(flags);
        declare_look(flags, look_);
        rules_.declare(flags);
    }

    Exit run() override {
        output_.write(to_dot(phase_diagram(*rules_.rules(), look_.language), look_.theme));
        return Exit::Held;
    }

private:
    FigureOutput output_;
    Look look_;
    RulesFlag rules_;
};

const Registered<DrawPhasesCommand> kDrawPhases("draw phases", "Draw the state diagram of setup and of a round",
                                                "draw phases -o phases.pdf");

}  // namespace
}  // namespace dust
