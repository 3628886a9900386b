# Writes the table that embedded.hpp declares. Only the first YAML document of each file goes in.
# Usage: cmake -DROOT=folder -DFILES=a,b -DOUTPUT=file.cpp -P embed.cmake
string(REPLACE "," ";" FILES "${FILES}")
set(rows "")
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" text)
  string(FIND "${text}" "\n---" end)
  if(end GREATER -1)
    string(SUBSTRING "${text}" 0 ${end} text)
    string(APPEND text "\n")
  endif()
  string(APPEND rows "    {\"${path}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"dsl/built_in/embedded.hpp\"

static constexpr dust::EmbeddedFile kFiles[] = {
${rows}};

std::span<const dust::EmbeddedFile> dust::embedded_files() { return kFiles; }
")
