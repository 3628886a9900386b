#include "app/cli/shared_flags.hpp"
#include "app/requests/import_map.hpp"

namespace dust {
namespace {

class ImportCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.arguments("FILE", request_.paths, msg("flag.import-files")).required = true;
        declare_out(flags, request_.out);
        declare_format(flags, format_);
    }

    Exit run() override {
        return ask_and_print(request_, format_, [](const ImportedMap& map) {
            if (map.file.empty()) {
                print(map.yaml);
                return;
            }
            print_line(msg("import.wrote", {{"file", map.file},
                                            {"land", map.land},
                                            {"sea", map.sea},
                                            {"links", map.links},
                                            {"capitals", map.capitals},
                                            {"vk", map.vk}}));
        });
    }

private:
    ImportRequest request_;
    Format format_ = Format::Text;
};

const Registered<ImportCommand> kImport("import", msg("command.import"),
                                        "import scenarios/boards/links.csv scenarios/boards/areas.csv -o map.yaml");

}  // namespace
}  // namespace dust
