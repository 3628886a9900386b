#include "dsl/schema/schema.hpp"

#include "app/cli/printing.hpp"

namespace dust {
namespace {

class SchemaCommand : public PrintingCommand {
    void declare(Flags& flags) override {
        PrintingCommand::declare(flags);
        static constexpr auto kOnlyJson = word_list("json");
        flags.one_of("--format", kOnlyJson, "The schema is JSON with or without this", [](int) {});
    }

    std::string text() const override { return to_json(json_schema()) + '\n'; }
};

const Registered<SchemaCommand> kSchemaCommand("schema", "Print a JSON Schema of the three formats, for editors",
                                               "schema -o dustcheck.schema.json");

}  // namespace
}  // namespace dust
