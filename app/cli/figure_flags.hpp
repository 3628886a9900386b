#pragma once

#include <filesystem>

#include "app/cli/inputs.hpp"
#include "dsl/write/doc.hpp"
#include "viz/look.hpp"
#include "viz/map/layout.hpp"

// The flags that the drawing commands share.
namespace dust {

// --theme and --lang
void declare_look(Flags& flags, Look& look);
// --width
void declare_width(Flags& flags, int& pixels);

// What every drawing command prints as JSON, to which it may add.
Doc written_doc(const std::vector<std::filesystem::path>& files);

// Warns of figures in `folder` that are called `prefix` and a number, and have no namesake among those just written.
void warn_of_stale_figures(const std::filesystem::path& folder, std::string_view prefix,
                           const std::vector<std::filesystem::path>& written);

// -o, --width and --format, for a command that draws one figure.
class FigureOutput {
public:
    void declare(Flags& flags);
    // To the file, in the format of its extension, or as DOT to standard output.
    void write(const std::string& dot) const;
    void write_nothing() const;

private:
    std::string path_;
    FigureType type_ = FigureType::Dot;
    int pixels_ = 0;
    Format format_ = Format::Text;
};

// --focus and --radius
class CropFlags {
public:
    void declare(Flags& flags);
    // Throws InputError if the map has no such area.
    Crop crop(const Map& map) const;

private:
    std::string focus_;
    std::optional<int> radius_;
};

// Plays the whole scenario, so that any of its steps is drawn in the same layout. A failure up to --step is printed,
// and one after it is dropped.
Opened play_for_figures(const FileFlags& file, Scenario scenario);

}  // namespace dust
