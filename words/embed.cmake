# Writes the table that catalogue.hpp declares. The strings of a .po file and its plural rule are already C, so the
# compiler reads them, and the program needs no parser.
# Usage: cmake -DFILES=en.po,it.po -DOUTPUT=file.cpp -P embed.cmake
string(REPLACE "," ";" FILES "${FILES}")
set(tables "")
set(rows "")
foreach(path IN LISTS FILES)
  get_filename_component(code "${path}" NAME_WE)
  string(MAKE_C_IDENTIFIER "k_${code}" table)
  file(READ "${path}" text)
  string(REPLACE "\r" "" text "\n${text}")
  string(REPLACE "\"\n\"" "" text "${text}")
  if(NOT text MATCHES "plural=([-n0-9 ()%=!<>&|?:+]+);")
    message(FATAL_ERROR "${path} has no Plural-Forms in its header")
  endif()
  set(plural "${CMAKE_MATCH_1}")
  # A fuzzy entry gets an ID that nothing asks for, so it is said in English.
  string(REGEX REPLACE "\n#,[^\n]*fuzzy[^\n]*(\n#[^\n]*)*\nmsgctxt \"" "\nmsgctxt \"~" text "${text}")
  string(REGEX REPLACE "\n#[^\n]*" "" text "${text}")
  string(REPLACE "\nmsgctxt " "},\n{" text "${text}")
  string(REGEX REPLACE "\nmsg(id|str) " ", " text "${text}")
  string(APPEND tables "static constexpr dust::CatalogueEntry ${table}[] = {{\"\"${text}}};\n\n")
  string(APPEND rows "    {\"${code}\", ${table}, []([[maybe_unused]] std::int64_t n) { return static_cast<int>(${plural}); }},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"words/catalogue.hpp\"

${tables}static constexpr dust::Catalogue kCatalogues[] = {
${rows}};

std::span<const dust::Catalogue> dust::catalogues() { return kCatalogues; }
")
