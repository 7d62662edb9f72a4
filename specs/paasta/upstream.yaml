version: 1
documents:
  # Describes bodies best, and generates Yelp's own client.
  - file: oapi.yaml
    format: openapi
    repository: https://github.com/Yelp/paasta
    revision: cc57ae869d128466f8f5c613fde9de76474c3014 # v1.60.3
    url: https://raw.githubusercontent.com/Yelp/paasta/cc57ae869d128466f8f5c613fde9de76474c3014/paasta_tools/api/api_docs/oapi.yaml
    latest-url: https://raw.githubusercontent.com/Yelp/paasta/HEAD/paasta_tools/api/api_docs/oapi.yaml
    sha256: 4b7b265312e872e070cf2df4be47ca5d714f8cff89cdc275a0bd6fafb5976f4e
  # The server validates requests against this one.
  - file: swagger.json
    format: openapi
    repository: https://github.com/Yelp/paasta
    revision: cc57ae869d128466f8f5c613fde9de76474c3014 # v1.60.3
    url: https://raw.githubusercontent.com/Yelp/paasta/cc57ae869d128466f8f5c613fde9de76474c3014/paasta_tools/api/api_docs/swagger.json
    latest-url: https://raw.githubusercontent.com/Yelp/paasta/HEAD/paasta_tools/api/api_docs/swagger.json
    sha256: 0f10edc28b604f2617a211f083ef134c4b7563e9b70a09aa1e17422a3893d678
