#include "viz/diagrams/diagram.hpp"
#include "viz/diagrams/chart.hpp"
#include "viz/diagrams/layered.hpp"
#include "viz/diagrams/plain_diagram.hpp"

namespace dust {

const DiagramState* Diagram::find(std::string_view id) const {
    const auto found =
        std::find_if(states.begin(), states.end(), [&](const DiagramState& state) { return state.id == id; });
    return found == states.end() ? nullptr : &*found;
}

std::string to_dot(const Diagram& diagram, Theme theme) {
    return diagram.is_chart ? to_dot(draw_chart(diagram, theme)) : layered_dot(diagram, theme);
}

Figure draw_diagram(Diagram diagram, const Look& look) {
    if (look.form.bare) {
        diagram.title.clear();
        diagram.notes.clear();
    }
    if (diagram.is_chart && !look.form.plain) {
        return draw_chart(diagram, look.theme);
    }
    return {.title = diagram.title,
            .graph = look.form.plain ? plain_diagram(diagram, look.theme) : layered_dot(diagram, look.theme)};
}

Rgb fill_of(StateRole role, Theme theme) {
    const Palette& palette = palette_of(theme);
    const bool print = theme == Theme::Print;
    switch (role) {
        case StateRole::End: return palette.sea_name;
        case StateRole::Attacker: return print ? kPaper : Rgb{0xfb, 0xe0, 0xd0};
        case StateRole::Defender: return print ? palette.land : palette.sea;
        case StateRole::Passing: return palette.land;
        default: return kPaper;
    }
}

}  // namespace dust
