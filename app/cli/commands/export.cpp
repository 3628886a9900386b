#include <filesystem>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "dsl/workspace/workspace.hpp"
#include "dsl/write/writers.hpp"
#include "words/text.hpp"

namespace dust {
namespace {

class ExportCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("NAME", name_, "A built-in map or ruleset, or a file with a ruleset, a map or a scenario")
            .required = true;
        flags.text("-o,--out", "FILE", out_, "Write it there (default: standard output)");
        rules_.declare(flags);
        declare_format(flags, format_);
    }

    Exit run() override {
        const std::string text = format_ == Format::Json ? to_json(exported()) + '\n' : exported_yaml();
        out_.empty() ? print(text) : write_file(out_, text);
        return Exit::Held;
    }

private:
    // These two extend nothing, so they can keep their comments, which say what is assumed.
    std::string exported_yaml() {
        if (same_word(name_, kStandard) && rules_.name().empty()) {
            return std::string(built_in_ruleset_text(kStandard));
        }
        return same_word(name_, kWorld) ? std::string(built_in_map_text(kWorld)) : to_yaml_file(exported());
    }

    Doc exported() {
        if (same_word(name_, kWorld)) {
            return write_map(*world_map());
        }
        std::vector<std::string_view> built_ins = built_in_rulesets();
        built_ins.push_back(kWorld);
        if (!built_in_ruleset_text(name_).empty()) {
            return write_ruleset(*rules_.loader().ruleset_named(name_), nullptr);
        }
        if (std::error_code error;
            name_.find_first_of("./-") == std::string::npos && !std::filesystem::exists(name_, error)) {
            throw InputError("", "no file has this name, and it is an " + unknown_word("built-in", name_, built_ins));
        }
        const std::vector<LoadedDocument> documents = rules_.loader().load_all(read_source(name_));
        if (documents.size() != 1) {
            throw InputError(name_, "'export' takes a file with exactly one document");
        }
        return std::visit(Overloaded{[](const SharedRules& rules) { return write_ruleset(*rules, nullptr); },
                                     [](const std::shared_ptr<const Map>& map) { return write_map(*map); },
                                     [](const Scenario& scenario) { return write_scenario(scenario); },
                                     [](const auto& /*thrown_by_load_all*/) { return Doc(); }},
                          documents.front());
    }

    std::string name_;
    std::string out_;
    RulesFlag rules_;
    Format format_ = Format::Text;
};

const Registered<ExportCommand> kExport("export", "Print a map or a ruleset in full, as YAML", "export standard");

}  // namespace
}  // namespace dust
