#include "app/requests/export.hpp"
#include "app/cli/shared_flags.hpp"

namespace dust {
namespace {

class ExportCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("NAME", request_.source.path, msg("flag.export-name")).required = true;
        declare_step(flags, request_.source, msg("flag.export-step"));
        declare_out(flags, request_.out);
        declare_rules(flags, request_.source.rules);
        declare_format(flags, format_);
    }

    Exit run() override {
        request_.as_json = format_ == Format::Json;
        return ask_and_print(request_);
    }

private:
    ExportRequest request_;
    Format format_ = Format::Text;
};

class SchemaCommand : public Command {
public:
    void declare(Flags& flags) override {
        declare_out(flags, request_.out);
        static constexpr auto kOnlyJson = word_list("json");
        flags.one_of("--format", kOnlyJson, msg("flag.schema-format"), [](int) {});
    }

    Exit run() override { return ask_and_print(request_); }

private:
    SchemaRequest request_;
};

const Registered<ExportCommand> kExport("export", msg("command.export"), "export standard");
const Registered<SchemaCommand> kSchemaCommand("schema", msg("command.schema"), "schema -o dustcheck.schema.json");

}  // namespace

}  // namespace dust
