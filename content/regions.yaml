# Azure regions. `zone` is absent where, as of June 2026, Data Zone Standard could not be deployed.
# The Asia Pacific zone is left out because the source does not list its members.
format: 1
source: REGIONS
regions:
  - {name: centralus, title: Central US, zone: US}
  - {name: eastus, title: East US, zone: US}
  - {name: eastus2, title: East US 2, zone: US}
  - {name: northcentralus, title: North Central US, zone: US}
  - {name: southcentralus, title: South Central US, zone: US}
  - {name: westus, title: West US, zone: US}
  - {name: westus3, title: West US 3, zone: US}

  - {name: francecentral, title: France Central, zone: EU}
  - {name: germanywestcentral, title: Germany West Central, zone: EU}
  - {name: italynorth, title: Italy North, zone: EU}
  - {name: norwayeast, title: Norway East, zone: EU, note: Offers Data Zone Standard for gpt-5.4 and gpt-5.5 only.}
  - {name: polandcentral, title: Poland Central, zone: EU}
  - {name: spaincentral, title: Spain Central, zone: EU}
  - {name: swedencentral, title: Sweden Central, zone: EU}
  - {name: switzerlandnorth, title: Switzerland North, zone: EU, note: Offers Data Zone Standard for gpt-5.4 and gpt-5.5 only.}
  - {name: westeurope, title: West Europe, zone: EU}

  - {name: australiaeast, title: Australia East}
  - {name: brazilsouth, title: Brazil South}
  - {name: canadacentral, title: Canada Central}
  - {name: canadaeast, title: Canada East}
  - {name: japaneast, title: Japan East}
  - {name: koreacentral, title: Korea Central}
  - {name: southafricanorth, title: South Africa North}
  - {name: southeastasia, title: Southeast Asia}
  - {name: southindia, title: South India}
  - {name: switzerlandwest, title: Switzerland West}
  - {name: uaenorth, title: UAE North}
  - {name: uksouth, title: UK South}
