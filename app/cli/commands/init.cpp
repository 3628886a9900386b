#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/inputs.hpp"
#include "app/cli/output.hpp"
#include "dsl/built_in/embedded.hpp"
#include "dsl/schema/schema.hpp"
#include "dsl/source/problems.hpp"
#include "dsl/workspace/workspace.hpp"

namespace dust {
namespace {

class InitCommand : public Command {
public:
    void declare(Flags& flags) override {
        flags.argument("DIR", folder_, "The folder, which is made if need be").required = true;
        declare_format(flags, format_);
    }

    Exit run() override {
        const std::vector<StarterFile> files = starter_files();
        read_each(files, [](const StarterFile& file) {
            if (std::error_code ignored; std::filesystem::exists(std::filesystem::symlink_status(file.path, ignored))) {
                throw InputError(file.path.string(), "this file is there already, and 'init' overwrites nothing");
            }
        });
        make_folder(folder_);
        std::vector<std::string> written;
        for (const StarterFile& file : files) {
            write_file(written.emplace_back(file.path.string()), file.text);
        }
        if (format_ == Format::Json) {
            print_json(Doc::mapping({{"files", Doc::list_of(written)}}));
            return Exit::Held;
        }
        for (const std::string& path : written) {
            print_line("wrote " + path);
        }
        print_line(fmt::format("Next: dustcheck run {0}{1}{0} --trace",
                               folder_.find(' ') == std::string::npos ? "" : "\"", folder_));
        return Exit::Held;
    }

private:
    struct StarterFile {
        std::filesystem::path path;
        std::string text;
    };

    std::vector<StarterFile> starter_files() const {
        constexpr std::string_view kStarter = "starter/";
        constexpr std::string_view kSchemaFile = "dustcheck.schema.json";
        const std::filesystem::path folder = folder_;
        std::vector<StarterFile> files;
        for (const EmbeddedFile& file : embedded_files()) {
            if (file.path.starts_with(kStarter)) {
                files.push_back({folder / file.path.substr(kStarter.size()),
                                 fmt::format("# yaml-language-server: $schema={}\n{}", kSchemaFile, file.text)});
            }
        }
        files.push_back({folder / kSchemaFile, to_json(json_schema()) + '\n'});
        return files;
    }

    std::string folder_;
    Format format_ = Format::Text;
};

const Registered<InitCommand> kInitCommand("init", "Start a folder with a house ruleset, a map and passing scenarios",
                                           "init my-variant");

}  // namespace
}  // namespace dust
